import { listOpenRooms, roomApi } from "../server/api";
import { knownRooms, roomLink, saveKeys } from "../server/keys";
import { preference } from "../server/preferences";
import type { Profile, Room } from "../server/rooms";
import { Problem } from "../ui/Problem";
import { useLoaded, useRequest } from "../ui/useRequest";
import { counted, titleOf } from "../ui/words";
import { companyOf, termsOf } from "./words";

const REFRESH_MS = 4000;

async function join({ room, seats }: Room): Promise<void> {
  const { token } = await roomApi(room).claim(seats.find(({ open }) => open)?.seat ?? 0, preference("name"));
  saveKeys(room, { seat: token ?? undefined, invites: {} });
  location.assign(roomLink(room));
}

/** The listed rooms in which a seat is open, apart from this browser's own. */
export function OpenRooms({ profiles }: { profiles: Profile[] }) {
  const own = knownRooms().flatMap(({ room, token }) => (token ? [room] : []));
  const rooms = useLoaded(listOpenRooms, REFRESH_MS).value?.filter(({ room }) => !own.includes(room));
  const { busy, problem, run } = useRequest();
  if (!rooms?.length) return null;
  return (
    <section class="panel open-rooms">
      <h2>Looking for players</h2>
      <Problem text={problem} />
      <ul class="bare room-list">
        {rooms.map((room) => (
          <li key={room.room} data-room={room.room}>
            <div>
              <a href={roomLink(room.room)}>
                {profiles.find(({ id }) => id === room.profile)?.name ?? titleOf(room.profile)} · {companyOf(room)}
              </a>
              <p class="hint">
                {room.state === "lobby" ? "Not started" : "Under way"}. {termsOf(room)}.
              </p>
            </div>
            <b class="standing">{counted(room.seats.filter(({ open }) => open).length, "open seat")}</b>
            <button type="button" disabled={busy} onClick={() => run(() => join(room))}>
              Join
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
