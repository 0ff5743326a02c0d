import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { counted } from "../../ui/words";
import { nameIn } from "../atlas";
import { useAtlas } from "../context";
import { RichText } from "../text/RichText";
import { useAround } from "./context";

/** What happened while this seat was not looking. */
export function CatchUp() {
  const { missed, dismiss } = useAround().reading;
  const { phases } = useAtlas();
  const [open, setOpen] = useState(false);
  if (missed.length === 0) return null;

  const headings = missed.map(({ turn, phase }) => (turn === 0 ? "Setup" : `Turn ${turn} · ${nameIn(phases, phase)}`));
  function close() {
    setOpen(false);
    dismiss();
  }
  return (
    <section class="panel news catch-up">
      <p>{counted(missed.length, "event")} since you last looked</p>
      <button type="button" onClick={() => setOpen(true)}>
        Catch up
      </button>
      <button type="button" class="quiet" onClick={dismiss}>
        Skip
      </button>
      {open && (
        <Dialog title="Since you last looked" onClose={close}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <section class="missed" aria-label="Events" tabIndex={0}>
            {missed.map((line, index) => (
              <div key={line.n}>
                {headings[index] !== headings[index - 1] && <h3>{headings[index]}</h3>}
                <p>
                  {line.secret && <small>Private </small>}
                  <RichText text={line.text} inert />
                </p>
              </div>
            ))}
          </section>
        </Dialog>
      )}
    </section>
  );
}
