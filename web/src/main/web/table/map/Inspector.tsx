import type { Territory } from "../../server/board";
import type { Place, View } from "../../server/game";
import { titleOf } from "../../ui/words";
import { nameIn, placeName } from "../atlas";
import { useAtlas } from "../context";
import { Spice } from "../panels/SeatFacts";
import { Emblem } from "../text/Emblem";
import { plain } from "../text/plain";
import { RichText } from "../text/RichText";

type Board = View["board"];

/** A territory or a place on the map, and what is in it, in words. */
export function Inspector({ id, board }: { id: string; board: Board }) {
  const atlas = useAtlas();
  const territory = atlas.territories.get(id);
  const place = board.places.find((each) => each.id === id);
  if (!territory && !place) return null;
  return (
    <div class="inspector">
      <h3>{placeName(atlas, board, id)}</h3>
      {territory && <TerritoryFacts territory={territory} board={board} />}
      {place && <PlaceFacts place={place} board={board} />}
    </div>
  );
}

export function PlaceFacts({ place: { id, anchor, stronghold, notes }, board }: { place: Place; board: Board }) {
  const atlas = useAtlas();
  return (
    <>
      {anchor && <p class="hint">{`${stronghold ? "Stronghold at" : "At"} ${placeName(atlas, board, anchor)}`}</p>}
      {notes.map((note, index) => (
        <p key={index}>
          <RichText text={note} />
        </p>
      ))}
      <Contents board={board} here={(location) => location === id} />
    </>
  );
}

function TerritoryFacts({ territory, board }: { territory: Territory; board: Board }) {
  const { locations } = useAtlas();
  const blow = territory["spice-blow"];
  const traits = [
    titleOf(territory.terrain),
    territory.sheltered && !board.exposed.includes(territory.id) ? "sheltered" : "open to the storm",
    territory.ornithopters && "ornithopters",
    blow && `spice blow of ${blow.amount}`,
    territory.sectors.includes(board.storm) && `storm in sector ${board.storm}`,
  ];
  return (
    <>
      <p class="hint">{traits.filter(Boolean).join(" · ")}</p>
      <Contents
        board={board}
        here={(location) => locations.get(location)?.territory === territory.id}
        bySector={territory.sectors.length > 1}
      />
    </>
  );
}

function Contents({ board, here, bySector }: { board: Board; here(location: string): boolean; bySector?: boolean }) {
  const { locations, forces } = useAtlas();
  const rows = [
    ...board.spice.map(({ location, amount }) => ({ location, faction: undefined, what: <Spice amount={amount} /> })),
    ...board.stacks.map(({ location, faction, kind, count }) => ({
      location,
      faction,
      what: (
        <>
          {nameIn(forces, kind)} × <b>{count}</b>
        </>
      ),
    })),
    ...board.markers.map(({ location, faction, label }) => ({ location, faction, what: plain(label) })),
    ...board.tokens.map(({ at, faction, label }) => ({ location: at, faction, what: plain(label) })),
    ...board.places.map(({ anchor, faction, name }) => ({ location: anchor ?? "", faction, what: plain(name) })),
  ];
  return rows
    .filter(({ location }) => here(location))
    .map(({ location, faction, what }, index) => (
      <p key={index}>
        {faction && <Emblem faction={faction} />} {what}
        {bySector && <span class="hint"> sector {locations.get(location)?.sector}</span>}
      </p>
    ));
}
