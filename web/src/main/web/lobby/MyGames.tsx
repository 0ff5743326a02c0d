import { useCallback, useState } from "preact/hooks";
import { describeRooms } from "../server/api";
import { forgetRoom, knownRooms, roomLink } from "../server/keys";
import { type KnownRoom, needsYou, type Profile, type Room } from "../server/rooms";
import { Alerts } from "../table/room/Alerts";
import { useAttention } from "../table/room/attention";
import { useLoaded } from "../ui/useRequest";
import { counted, titleOf } from "../ui/words";
import { companyOf, spanOf } from "./words";

const REFRESH_MS = 4000;
const PER_REQUEST = 100;
const SHOWN_AT_FIRST = 6;

const STATES: Record<Room["state"], string> = {
  running: "Under way",
  lobby: "Not started",
  paused: "Paused",
  parked: "Parked",
  over: "Finished",
  closed: "Closed",
};

const rank = ({ summary }: KnownRoom) =>
  needsYou(summary) ? -1 : summary ? Object.keys(STATES).indexOf(summary.state) : Number.MAX_SAFE_INTEGER;

async function describe(keys: ReturnType<typeof knownRooms>): Promise<KnownRoom[]> {
  const rooms: KnownRoom[] = [];
  for (let at = 0; at < keys.length; at += PER_REQUEST)
    rooms.push(...(await describeRooms(keys.slice(at, at + PER_REQUEST))));
  return rooms.sort((one, other) => rank(one) - rank(other));
}

/** The rooms that this browser holds a key to. Those that await its user come first. */
export function MyGames({ profiles }: { profiles: Profile[] }) {
  const [keys, setKeys] = useState(knownRooms);
  const [all, setAll] = useState(false);
  const rooms = useLoaded(
    useCallback(() => describe(keys), [keys]),
    REFRESH_MS,
  ).value;
  const awaiting = rooms?.filter(({ summary }) => needsYou(summary)).map(({ room }) => room);
  useAttention(awaiting, `You are awaited in ${counted(awaiting?.length ?? 0, "game")}.`);
  if (!rooms?.length) return null;

  function forget(room: string) {
    if (!confirm("Forget this room? You will need your link to sit there again.")) return;
    forgetRoom(room);
    setKeys(knownRooms());
  }

  const shown = all ? rooms : rooms.slice(0, Math.max(SHOWN_AT_FIRST, awaiting?.length ?? 0));
  return (
    <section class="panel my-games">
      <h2>My games</h2>
      <ul class="bare room-list">
        {shown.map(({ room, summary, status }) => (
          <li key={room} data-room={room} data-awaited={needsYou(summary)}>
            {summary ? (
              <Game room={summary} profile={profiles.find(({ id }) => id === summary.profile)} />
            ) : (
              <div>
                <a href={roomLink(room)}>{room}</a>
                <p class="hint">{status === 401 ? "Your link has been replaced." : "This room is gone."}</p>
              </div>
            )}
            <button type="button" class="quiet" onClick={() => forget(room)}>
              Forget
            </button>
          </li>
        ))}
      </ul>
      {shown.length < rooms.length && (
        <button type="button" class="quiet" onClick={() => setAll(true)}>
          Show all {rooms.length}
        </button>
      )}
      <Alerts />
    </section>
  );
}

function Game({ room, profile }: { room: Room; profile?: Profile }) {
  const faction = room.seats.find(({ seat }) => seat === room.you)?.faction;
  const side = faction && (profile?.factions.find(({ id }) => id === faction)?.name ?? titleOf(faction));
  const left = room.awaited && room.answerBy && spanOf(Math.max(0, room.answerBy - Date.now()) / 1000);
  const facts = [room.turn === 0 ? "Setup" : room.turn && `Turn ${room.turn}`, companyOf(room), left && `${left} left`];
  return (
    <>
      <div>
        <a href={roomLink(room.room)}>
          {side && `${side} · `}
          {profile?.name ?? titleOf(room.profile)}
        </a>
        <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <b class="standing">{needsYou(room) ? "Your move" : STATES[room.state]}</b>
    </>
  );
}
