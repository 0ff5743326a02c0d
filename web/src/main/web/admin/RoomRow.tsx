import type { RoomEntry } from "../server/admin";
import type { Room } from "../server/rooms";
import { Problem } from "../ui/Problem";
import { usePower } from "./context";
import type { Question } from "./parts";
import { PreviewButtons, RoomFacts } from "./RoomFacts";

/** What a row opens a dialog for. An upgrade without a room is for all rooms. */
export type Errand =
  { kind: "confirm"; question: Question } | { kind: "seats"; room: Room } | { kind: "upgrade"; room?: Room };

const rewinding = (room: string): Question => ({
  title: `Rewind ${room}?`,
  warning:
    "Every move of the present phase is taken back, and the phase begins again. Players keep what they have seen.",
  yes: "Rewind the phase",
  power: (api) => api.act(room, "rewind"),
});

const closing = (room: string): Question => ({
  title: `Close ${room}?`,
  warning: "The room ends for good, without a winner. It can still be looked at, and its secrets stay secret.",
  yes: "Close the room",
  power: (api) => api.act(room, "close"),
});

const deleting = (room: string): Question => ({
  title: `Delete ${room}?`,
  warning: "The room and its game are erased, and every link to it stops working. This cannot be undone.",
  yes: "Delete the room",
  power: (api) => api.deleteRoom(room),
});

export function RoomRow({ entry, onErrand }: { entry: RoomEntry; onErrand(errand: Errand): void }) {
  const { problem, use } = usePower();
  const { room: id, summary: room } = entry;
  const unfinished = room && room.state !== "over" && room.state !== "closed";
  const underWay = unfinished && room.state !== "lobby";
  const running = room?.state === "running";
  const ask = (question: Question) => onErrand({ kind: "confirm", question });

  return (
    <li class="entry" data-room={id}>
      <RoomFacts entry={entry} />
      <fieldset class="acts" aria-label={`Room ${id}`}>
        {room && <PreviewButtons room={room} use={use} />}
        {underWay && (
          <>
            <button type="button" onClick={() => use((api) => api.act(id, running ? "pause" : "resume"))}>
              {running ? "Pause" : "Resume"}
            </button>
            <button type="button" onClick={() => onErrand({ kind: "upgrade", room })}>
              Upgrade…
            </button>
            <button type="button" onClick={() => ask(rewinding(id))}>
              Rewind…
            </button>
          </>
        )}
        {unfinished && (
          <>
            <button type="button" onClick={() => onErrand({ kind: "seats", room })}>
              Seats…
            </button>
            <button type="button" class="grave" onClick={() => ask(closing(id))}>
              Close…
            </button>
          </>
        )}
        <button type="button" class="grave" onClick={() => ask(deleting(id))}>
          Delete…
        </button>
      </fieldset>
      {room?.state === "parked" && (
        <div class="stack">
          <p class="problem">{room.reason}</p>
          <p class="hint">
            Resume tries again from the last accepted move. Upgrade moves the game to a fixed bundle. Rewind begins its
            phase again.
          </p>
        </div>
      )}
      <Problem text={problem} />
    </li>
  );
}
