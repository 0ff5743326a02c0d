import { useContext } from "preact/hooks";
import type { Chair } from "../../server/rooms";
import { titleOf } from "../../ui/words";
import { nameIn } from "../atlas";
import { SurroundingsContext } from "../context";
import { Emblem } from "../text/Emblem";
import { useAround } from "./context";

/** Who plays a seat, in a few words. A person without a name is `unnamed`. */
export function playerOf({ name, bot, open, away }: Chair, unnamed = ""): string {
  if (away) return name ? `${name}, away` : "Away";
  if (open) return bot ? "Open, with a bot" : "Open seat";
  return bot ? `${titleOf(bot)} bot` : (name ?? unnamed);
}

export function PlayerName({ faction }: { faction: string }) {
  const chair = useAround().room.seats.find((each) => each.faction === faction);
  const player = chair && playerOf(chair);
  return player ? <bdi class="player-name">{player}</bdi> : null;
}

/** Names a seat by its faction at the table, and by its number in the lobby. */
export function useSeatName(): (seat: number) => string {
  const { room } = useAround();
  const atlas = useContext(SurroundingsContext)?.atlas;
  return (seat) => {
    const faction = room.seats[seat]?.faction;
    return atlas && faction ? nameIn(atlas.factions, faction) : `Seat ${seat + 1}`;
  };
}

/** A seat's emblem. The lobby has none yet. */
export function SeatEmblem({ seat }: { seat: number }) {
  const faction = useAround().room.seats[seat]?.faction;
  return useContext(SurroundingsContext) && faction ? <Emblem faction={faction} /> : null;
}
