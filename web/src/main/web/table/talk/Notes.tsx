import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal, reasonOf } from "../../server/http";
import type { Notes as Stored } from "../../server/rooms";
import { Problem } from "../../ui/Problem";
import { useAround } from "../room/context";

const LONGEST_NOTES = 4000;
const SAVE_MS = 600;

/** A seat's private notes. They save themselves, and never overwrite another device's unseen. */
export function Notes() {
  const { api } = useAround();
  const [stored, setStored] = useState<Stored>();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();
  const saving = useRef(false);
  const dirty = stored !== undefined && text !== stored.text;

  useEffect(() => {
    api.notes().then(
      (notes) => {
        setStored(notes);
        setText(notes.text);
      },
      (error) => setProblem(reasonOf(error)),
    );
  }, [api]);

  async function save() {
    if (!stored || !dirty || saving.current) return;
    saving.current = true;
    try {
      setStored(await api.saveNotes({ text, revision: stored.revision }));
      setProblem(undefined);
    } catch (error) {
      const theirs = error instanceof Refusal && error.status === 409 && (await api.notes().catch(() => undefined));
      if (theirs) {
        setStored(theirs);
        setText((mine) => merged(theirs.text, mine));
      } else {
        setProblem(reasonOf(error));
      }
    } finally {
      saving.current = false;
    }
  }

  useEffect(() => {
    const timer = setTimeout(save, SAVE_MS);
    addEventListener("pagehide", save);
    return () => {
      clearTimeout(timer);
      removeEventListener("pagehide", save);
    };
  }, [text, stored]);

  return (
    <div class="own-notes">
      <textarea
        aria-label="Private notes"
        placeholder="Who holds what, who owes whom…"
        maxLength={LONGEST_NOTES}
        disabled={!stored}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onBlur={save}
      />
      <Problem text={problem} />
      <p class="hint">Only you can read these. {stored && (dirty ? "Not saved yet." : "Saved.")}</p>
    </div>
  );
}

/** Keeps every line of both. */
function merged(theirs: string, mine: string): string {
  const known = theirs.split("\n");
  return [...known, ...mine.split("\n").filter((line) => !known.includes(line))].join("\n");
}
