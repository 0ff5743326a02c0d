import { listProfiles } from "../server/api";
import type { Room } from "../server/rooms";
import { useLoaded } from "../ui/useRequest";
import { titleOf } from "../ui/words";

/** The modules that are on in a room, by name. */
export function RoomModules({ room }: { room: Room }) {
  const offered = useLoaded(listProfiles).value?.find(({ id }) => id === room.profile)?.modules ?? [];
  // Until the start, a room lists only what was added to its profile.
  const implied = offered.filter(({ always }) => always && room.state === "lobby").map(({ id }) => id);
  return (
    <ul class="bare tags" aria-label="Modules">
      {[...new Set([...implied, ...room.modules])].map((id) => (
        <li key={id}>{offered.find((module) => module.id === id)?.name ?? titleOf(id)}</li>
      ))}
    </ul>
  );
}
