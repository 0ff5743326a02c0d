import type { Seat, View } from "../../server/game";
import { counted } from "../../ui/words";
import { type Atlas, nameIn, placeName } from "../atlas";

/** A seat's own leaders, then those of other factions that it holds, each with what keeps it from an ordinary life. */
export function leadersOf(atlas: Atlas, view: View, seat: Seat) {
  const captives = view.seats
    .flatMap((other) => other.leaders)
    .filter(({ id, holder }) => holder === seat.faction && !seat.leaders.some((own) => own.id === id));
  return [...seat.leaders, ...captives].map(({ id, dead, deaths, holder, foughtIn }) => {
    const away = holder ? holder !== seat.faction : !dead;
    const remarks = [
      dead && "dead",
      deaths > (dead ? 1 : 0) && counted(deaths, "death"),
      away && (holder ? `held by ${nameIn(atlas.factions, holder)}` : "set aside"),
      captives.some((captive) => captive.id === id) &&
        `from ${nameIn(atlas.factions, atlas.leaders.get(id)?.faction ?? "")}`,
      foughtIn && !dead && `fought in ${placeName(atlas, view.board, foughtIn)}`,
    ];
    return {
      id,
      name: nameIn(atlas.leaders, id),
      lost: dead || away,
      remarks: remarks.filter(Boolean).join(", "),
    };
  });
}
