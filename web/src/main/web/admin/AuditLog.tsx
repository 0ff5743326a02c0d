import { useState } from "preact/hooks";
import { PAGE } from "../server/admin";
import { Problem } from "../ui/Problem";
import { When } from "../ui/When";
import { titleOf } from "../ui/words";
import { useFresh } from "./context";
import { Pager } from "./parts";

export function AuditLog() {
  // The last entry of each newer page, so that new entries do not shift an older one.
  const [bounds, setBounds] = useState<number[]>([]);
  const before = bounds.at(-1);
  const { value: entries, problem } = useFresh((api) => api.audit(before), [before]);
  const last = entries?.at(-1)?.n ?? 0;
  return (
    <section class="panel">
      <h2>Audit log</h2>
      <p class="hint">Every use of an admin's power, here or through the API, newest first.</p>
      <Problem text={problem} />
      {entries?.length === 0 && <p class="hint">No entries here.</p>}
      <ol class="bare">
        {entries?.map(({ n, at, client, action, target, outcome }) => (
          <li key={n} class="audit">
            <b>{titleOf(action)}</b>
            <span class="hint audit-source">
              <When at={at} /> from {client}
            </span>
            <span title={target}>{target.replace(/^([0-9a-f]{12})[0-9a-f]{52}$/, "jar $1")}</span>
            <span class={/^(refused: \D|failed$|begun$)/.test(outcome) ? "grave" : "hint"}>{outcome}</span>
          </li>
        ))}
      </ol>
      <Pager
        page={bounds.length}
        full={entries?.length === PAGE}
        onPage={(page) => setBounds([...bounds, last].slice(0, page))}
      />
    </section>
  );
}
