import type { Territory } from "../../server/board";
import type { View } from "../../server/game";
import { titleOf } from "../../ui/words";
import { nameIn } from "../atlas";
import { useAtlas } from "../context";
import { Spice } from "../panels/SeatFacts";
import { Emblem } from "../text/Emblem";
import { RichText } from "../text/RichText";

/** A territory and what is in it, in words. */
export function Inspector({ territory, board }: { territory: Territory; board: View["board"] }) {
  const { locations, forces } = useAtlas();
  const here = ({ location }: { location: string }) => locations.get(location)?.territory === territory.id;
  const where = (location: string) =>
    territory.sectors.length > 1 && <span class="hint"> sector {locations.get(location)?.sector}</span>;
  const blow = territory["spice-blow"];
  const traits = [
    titleOf(territory.terrain),
    territory.sheltered && !board.exposed.includes(territory.id) ? "sheltered" : "open to the storm",
    territory.ornithopters && "ornithopters",
    blow && `spice blow of ${blow.amount}`,
    territory.sectors.includes(board.storm) && `storm in sector ${board.storm}`,
  ];
  return (
    <div class="inspector">
      <h3>{territory.name}</h3>
      <p class="hint">{traits.filter(Boolean).join(" · ")}</p>
      {board.spice.filter(here).map(({ location, amount }) => (
        <p key={location}>
          <Spice amount={amount} />
          {where(location)}
        </p>
      ))}
      {board.stacks.filter(here).map(({ location, faction, kind, count }, index) => (
        <p key={index}>
          <Emblem faction={faction} /> {nameIn(forces, kind)} × <b>{count}</b>
          {where(location)}
        </p>
      ))}
      {board.markers.filter(here).map(({ location, faction, label }, index) => (
        <p key={index}>
          <Emblem faction={faction} /> <RichText text={label} inert />
          {where(location)}
        </p>
      ))}
    </div>
  );
}
