import { createRoom, hostApi } from "../server/api";
import { roomLink, saveKeys } from "../server/keys";
import { preference } from "../server/preferences";
import type { NewRoom } from "../server/rooms";

/** Makes a room and goes there. Its maker takes the first seat that is not a bot's, and the others are open. */
export async function openRoom(plan: NewRoom, start = false): Promise<void> {
  const yours = plan.seats.findIndex(({ bot }) => !bot);
  const seats = plan.seats.map((seat, index) =>
    index === yours ? { ...seat, name: preference("name") } : { ...seat, open: !seat.bot },
  );
  const created = await createRoom({ ...plan, seats });
  const seat = created.seats[yours]?.token ?? undefined;
  saveKeys(created.room, { host: created.hostToken, seat, invites: seat ? { [yours]: seat } : {} });
  if (start) await hostApi(created.room, created.hostToken).start();
  location.assign(roomLink(created.room));
}
