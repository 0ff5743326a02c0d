import { useEffect, useRef, useState } from "preact/hooks";
import type { UndoRequest as Request } from "../../server/rooms";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import { useRequest } from "../../ui/useRequest";
import { counted } from "../../ui/words";
import { RichText } from "../text/RichText";
import { useAround } from "./context";
import { Tool } from "./controls";
import { SeatEmblem, useSeatName } from "./PlayerName";

/** Takes this seat's last answer back, or asks the table to. It asks first, since there is no way forward again. */
export function UndoButton() {
  const { api, room } = useAround();
  const [open, setOpen] = useState(false);
  const { busy, problem, dismiss, run } = useRequest();
  const { undo } = room;
  if (room.you === undefined || room.state !== "running") return null;

  function close() {
    dismiss();
    setOpen(false);
  }
  return (
    <>
      <Tool icon="undo" disabled={!undo} onClick={() => setOpen(true)}>
        Undo
      </Tool>
      {open && undo && (
        <Dialog title="Take back your last answer" dismissal="Cancel" onClose={close}>
          <p>
            {undo.atOnce
              ? "The game goes back to just before it, and the table is told."
              : "It revealed something, or the game has moved on. All that followed goes back with it, so every other person at the table must agree."}
          </p>
          <Undone from={undo.line} open />
          <p class="hint">The decks keep their order.</p>
          <Problem text={problem} />
          <div class="row">
            <button
              type="button"
              class="primary"
              disabled={busy}
              onClick={() => run(() => api.undo(undo.answer).then(close))}
            >
              {undo.atOnce ? "Take it back" : "Ask the table"}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** A request that waits for consent, with what it would undo as far as this viewer can read. */
export function UndoRequest({ request: { seat, request, waitingFor, line } }: { request: Request }) {
  const { api, room } = useAround();
  const seatName = useSeatName();
  const { busy, problem, run } = useRequest();
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [request]);
  const own = seat === room.you;

  const vote = (agree: boolean) => run(() => api.vote(request, agree));

  return (
    <section ref={box} class="panel undo-request" aria-label="Request to undo">
      <p role="status">
        <SeatEmblem seat={seat} /> <b>{own ? "You ask" : `${seatName(seat)} asks`} to take an answer back.</b>{" "}
        <span class="hint">Waiting for {new Intl.ListFormat("en").format(waitingFor.map(seatName))}.</span>
      </p>
      {line !== undefined && <Undone from={line} />}
      {room.you !== undefined && (
        <div class="row">
          {waitingFor.includes(room.you) && (
            <button type="button" class="primary" disabled={busy} onClick={() => vote(true)}>
              Agree
            </button>
          )}
          <button type="button" disabled={busy} onClick={() => vote(false)}>
            {own ? "Withdraw" : "Decline"}
          </button>
        </div>
      )}
      <Problem text={problem} />
    </section>
  );
}

/** More would push the buttons out of sight. */
const MOST_UNFOLDED = 6;

function Undone({ from, open }: { from: number; open?: boolean }) {
  const lines = useAround().view?.chronicle.slice(from) ?? [];
  if (lines.length === 0) return null;
  return (
    <details class="undone" open={open && lines.length <= MOST_UNFOLDED}>
      <summary>{counted(lines.length, "event")} would be undone</summary>
      {lines.map(({ n, text }) => (
        <p key={n} class="hint">
          <RichText text={text} inert />
        </p>
      ))}
    </details>
  );
}
