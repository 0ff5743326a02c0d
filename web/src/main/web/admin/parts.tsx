import type { ComponentChildren } from "preact";
import type { AdminApi } from "../server/admin";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Problem";
import { usePower } from "./context";

export function State({ state, children }: { state: string; children?: ComponentChildren }) {
  return (
    <span class="state" data-state={state}>
      {children ?? state}
    </span>
  );
}

interface PagerProps {
  page: number;
  /** The server gives no total, so a full page may be followed by an empty one. */
  full: boolean;
  onPage(page: number): void;
}

export function Pager({ page, full, onPage }: PagerProps) {
  if (page === 0 && !full) return null;
  return (
    <nav class="row spread" aria-label="Pages">
      <button type="button" disabled={page === 0} onClick={() => onPage(page - 1)}>
        Newer
      </button>
      <span class="hint">Page {page + 1}</span>
      <button type="button" disabled={!full} onClick={() => onPage(page + 1)}>
        Older
      </button>
    </nav>
  );
}

/** An act that the console asks about first. */
export interface Question {
  title: string;
  warning: string;
  yes: string;
  power(api: AdminApi): Promise<unknown>;
}

export function Confirm({ question, onClose }: { question: Question; onClose(): void }) {
  const { busy, problem, use } = usePower();
  return (
    <Dialog title={question.title} dismissal="Cancel" onClose={onClose}>
      <p>{question.warning}</p>
      <Problem text={problem} />
      <div class="row">
        <button
          type="button"
          class="danger"
          aria-busy={busy}
          onClick={() => use((api) => question.power(api).then(onClose))}
        >
          {question.yes}
        </button>
      </div>
    </Dialog>
  );
}
