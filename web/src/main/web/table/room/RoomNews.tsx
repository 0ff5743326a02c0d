import { useEffect, useState } from "preact/hooks";
import { Hold, UnreadNotices } from "../../lobby/Oversight";
import { spanOf } from "../../lobby/words";
import { ReplayBar } from "../../review/ReplayBar";
import { Problem } from "../../ui/Problem";
import { useRequest } from "../../ui/useRequest";
import { CatchUp } from "./CatchUp";
import { Connection } from "./Connection";
import { useAround } from "./context";
import { NameField } from "./NameField";
import { SeatEmblem, useSeatName } from "./PlayerName";
import { takeSeat } from "./seats";
import { UndoRequest } from "./Undo";

/** What the room has to say above the decision. Most of the time that is nothing. */
export function RoomNews() {
  const { room, replay } = useAround();
  if (replay.cursor) return <ReplayBar cursor={replay.cursor} />;
  return (
    <>
      <Connection />
      <Hold room={room} />
      <UnreadNotices room={room} />
      {room.state === "running" && (room.you === undefined ? <Watching /> : <Away seat={room.you} />)}
      {room.state === "running" && room.undoRequest && <UndoRequest request={room.undoRequest} />}
      <CatchUp />
      <Deadline />
    </>
  );
}

function Away({ seat }: { seat: number }) {
  const { api, room } = useAround();
  const { busy, problem, run } = useRequest();
  if (!room.seats[seat]?.away) return null;
  return (
    <section class="panel news" role="status">
      <p>A bot is playing for you.</p>
      <button
        type="button"
        class="primary"
        disabled={busy}
        onClick={() => run(() => api.changeSeat(seat, { bot: null }))}
      >
        Take my seat back
      </button>
      <Problem text={problem} />
    </section>
  );
}

function Watching() {
  const around = useAround();
  const seatName = useSeatName();
  const { busy, problem, run } = useRequest();
  const open = around.room.seats.filter((chair) => chair.open);
  if (open.length === 0) return <p class="hint watching">You are watching, and see only what is public.</p>;
  return (
    <section class="panel">
      <h2>A seat is open</h2>
      <NameField />
      <div class="row">
        {open.map(({ seat }) => (
          <button
            type="button"
            key={seat}
            class="primary"
            disabled={busy}
            onClick={() => run(() => takeSeat(around, seat))}
          >
            <SeatEmblem seat={seat} /> Take over {seatName(seat)}
          </button>
        ))}
      </div>
      <Problem text={problem} />
    </section>
  );
}

const TICK_MS = 1000;

function Deadline() {
  const { room, view } = useAround();
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = room.answerBy ? setInterval(() => tick(Date.now()), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [room.answerBy]);

  const awaiting = view?.awaiting;
  const people = room.seats.some(({ faction, bot }) => !bot && faction && awaiting?.seats.includes(faction));
  if (!room.answerBy || !people || awaiting?.timed) return null;
  const left = spanOf(Math.max(0, (room.answerBy - Date.now()) / 1000));
  return (
    <p class="hint deadline">
      {awaiting?.window ? "Silence passes" : "A bot answers"} in <b>{left}</b>
    </p>
  );
}
