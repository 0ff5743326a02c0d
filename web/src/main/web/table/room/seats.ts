import { preference } from "../../server/preferences";
import type { Around } from "./context";

/** The level that stands in for a person. */
export const usualBot = (bots: string[]) => bots.find((level) => level === "normal") ?? bots[0] ?? "random";

export async function takeSeat({ api, keys, onKeys }: Around, seat: number): Promise<void> {
  const { token } = await api.claim(seat, preference("name"));
  onKeys({ ...keys, seat: token ?? undefined });
}

/** Hands a seat over, and keeps this browser's keys in step. A person's seat gets a new link. */
export async function handSeat(around: Around, seat: number, to: { bot: string | null; open?: boolean }) {
  const { api, host, room, keys, onKeys } = around;
  const own = seat === room.you;
  const token = (await (own || !host ? api : host).handSeat(seat, to)).token ?? undefined;
  const { [seat]: _revoked, ...invites } = keys.invites;
  // In the lobby, a host without a seat takes the next one that is handed to a person.
  const sits = own || (!keys.seat && room.state === "lobby");
  onKeys({ ...keys, seat: sits ? token : keys.seat, invites: token ? { ...invites, [seat]: token } : invites });
}
