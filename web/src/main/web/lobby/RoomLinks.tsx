import { type RoomKeys, roomLink } from "../server/keys";
import type { Room } from "../server/rooms";
import { CopyLink } from "../ui/CopyLink";

/** With keys, the link that carries them. Without, the one that anyone may have. */
export function RoomLinks({ room, keys }: { room: Room; keys?: RoomKeys }) {
  const inviting = room.seats.some(({ open }) => open);
  const [label, hint] = keys
    ? ["Your own link", "Your own link, for another device. Keep it to yourself."]
    : inviting
      ? ["Invitation link", "Invite friends with this link. Each takes an open seat, or watches."]
      : ["Link for spectators", "For spectators, who see only what is public."];
  return (
    <div>
      <p class="hint">{hint}</p>
      <CopyLink label={label} link={roomLink(room.room, keys)} />
    </div>
  );
}
