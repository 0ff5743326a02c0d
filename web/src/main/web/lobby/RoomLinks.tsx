import { type RoomKeys, roomLink } from "../server/keys";
import { CopyLink } from "../ui/CopyLink";

export function RoomLinks({ room, keys }: { room: string; keys: RoomKeys }) {
  return (
    <>
      {(keys.seat || keys.host) && (
        <div>
          <p class="hint">Your own link, for another device. Keep it to yourself.</p>
          <CopyLink label="Your own link" link={roomLink(room, keys)} />
        </div>
      )}
      <div>
        <p class="hint">For spectators, who see only what is public.</p>
        <CopyLink label="Link for spectators" link={roomLink(room)} />
      </div>
    </>
  );
}
