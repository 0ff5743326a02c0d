import type { Catalog, Rich, View } from "../server/game";
import { titleOf } from "../ui/words";
import { plain } from "./text/plain";

const byId = <T extends { id: string }>(items: T[]) => new Map(items.map((item) => [item.id, item]));

/** The catalog, indexed by id. */
export function atlasOf(catalog: Catalog) {
  const { board, layout } = catalog.map;
  return {
    catalog,
    layout,
    phases: byId(catalog.phases),
    windows: byId(catalog.windows),
    routines: byId(catalog.routines),
    powers: byId(catalog.powers),
    factions: byId(catalog.factions),
    forces: byId(catalog.forces),
    leaders: byId(catalog.leaders),
    cards: byId(catalog.cards),
    territories: byId(board.territories),
    locations: byId(board.locations),
    territoryShapes: byId(layout.territories),
    locationShapes: byId(layout.locations),
  };
}

export type Atlas = ReturnType<typeof atlasOf>;

export function nameIn(index: ReadonlyMap<string, { name: Rich | string }>, id: string): string {
  const name = index.get(id)?.name ?? titleOf(id);
  return typeof name === "string" ? name : plain(name);
}

/** The name of a place, a territory or a location. A location has its sector where its territory has several. */
export function placeName(atlas: Atlas, board: View["board"], id: string): string {
  const place = board.places.find((each) => each.id === id);
  if (place) return plain(place.name);
  const location = atlas.locations.get(id);
  const territory = location && atlas.territories.get(location.territory);
  if (!territory) return nameIn(atlas.territories, id);
  return territory.sectors.length > 1 ? `${territory.name}, sector ${location.sector}` : territory.name;
}
