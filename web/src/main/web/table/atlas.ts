import type { Catalog, Rich } from "../server/game";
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

/** A location's name: its territory, with the sector where there are several. */
export function placeName(atlas: Atlas, id: string): string {
  const location = atlas.locations.get(id);
  const territory = location && atlas.territories.get(location.territory);
  if (!territory) return nameIn(atlas.territories, id);
  return territory.sectors.length > 1 ? `${territory.name}, sector ${location.sector}` : territory.name;
}
