import type { AdminApi, RoomEntry } from "../server/admin";
import { roomLink } from "../server/keys";
import type { Room } from "../server/rooms";
import { When } from "../ui/When";
import { counted, titleOf } from "../ui/words";
import { useConsole } from "./context";
import { State } from "./parts";

export function useProfileOf(room?: Room) {
  return useConsole().profiles.find(({ id }) => id === room?.profile);
}

export function RoomFacts({ entry: { room: id, summary: room, changed } }: { entry: RoomEntry }) {
  const profile = useProfileOf(room);
  const bots = room?.seats.filter(({ bot }) => bot).length ?? 0;
  return (
    <div>
      <div class="row">
        <h3>
          <a href={roomLink(id)}>{id}</a>
        </h3>
        <State state={room?.state ?? "damaged"} />
        {room?.preview && <State state={room.preview}>preview {room.preview}</State>}
        {room?.upgradeWaits && <State state="checkpoint">upgrades when the phase ends</State>}
      </div>
      <p class="hint">
        {room
          ? `${profile?.name ?? titleOf(room.profile)}, ${titleOf(room.rules)} · ${counted(room.seats.length, "seat")}, ${counted(bots, "bot")}`
          : "Its record cannot be read"}{" "}
        · changed <When at={changed} />
      </p>
    </div>
  );
}

export function PreviewButtons({ room, use }: { room: Room; use(power: (api: AdminApi) => Promise<unknown>): void }) {
  const profile = useProfileOf(room);
  if (!room.preview || profile?.openToAll) return null;
  const granted = room.preview === "granted";
  const set = (on: boolean) => use((api) => api.setPreview(room.room, room.profile, on));
  return (
    <>
      <button type="button" class={room.preview === "asked" ? "primary" : undefined} onClick={() => set(!granted)}>
        {granted ? "Withdraw preview" : "Grant preview"}
      </button>
      {room.preview === "asked" && (
        <button type="button" onClick={() => set(false)}>
          Decline
        </button>
      )}
    </>
  );
}
