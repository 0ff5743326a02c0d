import { useCallback, useState } from "preact/hooks";
import { roomApi } from "../server/api";
import { forgetRoom, knownRooms, roomLink } from "../server/keys";
import { useLoaded } from "../ui/useRequest";
import { titleOf } from "../ui/words";

const STATES = {
  lobby: "not started",
  running: "under way",
  over: "finished",
  paused: "paused",
  parked: "parked",
  closed: "closed",
};

/** The rooms that this browser holds a key to. */
export function KnownRooms() {
  const [rooms, setRooms] = useState(knownRooms);
  if (rooms.length === 0) return null;

  function forget(room: string) {
    if (!confirm("Forget this room? You will need your link to sit there again.")) return;
    forgetRoom(room);
    setRooms(knownRooms());
  }

  return (
    <section class="panel">
      <h2>Your rooms</h2>
      <ul class="bare stack">
        {rooms.map((room) => (
          <KnownRoom key={room} id={room} onForget={() => forget(room)} />
        ))}
      </ul>
    </section>
  );
}

function KnownRoom({ id, onForget }: { id: string; onForget(): void }) {
  const { value: room, problem } = useLoaded(useCallback(() => roomApi(id).describe(), [id]));
  return (
    <li class="row spread">
      <span>
        <a href={roomLink(id)}>{id}</a>{" "}
        <span class="hint">
          {room ? `${titleOf(room.profile)}, ${room.seats.length} seats, ${STATES[room.state]}` : problem}
        </span>
      </span>
      <button type="button" class="quiet" onClick={onForget}>
        Forget
      </button>
    </li>
  );
}
