import type { Tokens } from "marked";
import type { Catalog } from "../../server/game";
import { LeaderDisc } from "../art/LeaderDisc";
import { nameIn } from "../atlas";
import { useAtlas } from "../context";
import { Card } from "../panels/Card";
import { FactionName, liveryOf } from "../text/Emblem";
import { plain } from "../text/plain";
import { Markdown } from "./Markdown";
import { listOf } from "./rules";

type Rules = ReadonlyMap<string, { item: Tokens.ListItem }>;

/** What a faction starts with, its leaders, and each of its powers with the rule. All of it comes from its bundle. */
export function FactionSheet({ faction, rules }: { faction: Catalog["factions"][number]; rules: Rules }) {
  const atlas = useAtlas();
  const { catalog, territories } = atlas;
  const powers = catalog.powers.filter((power) => power.faction === faction.id);
  const start = faction.start.map(
    ({ forces, territories: places }) => `${forces} in ${places.map((id) => nameIn(territories, id)).join(", ")}`,
  );
  const facts = {
    "Starting spice": faction.startSpice,
    ...(start.length > 0 && { "Starting forces": start.join("; ") }),
    "Free revivals": faction.freeRevivals,
    "Hand limit": faction.handLimit,
  };
  const cited = [...new Set(powers.map(({ rule }) => rule))].sort((a, b) =>
    a.localeCompare(b, "en", { numeric: true }),
  );
  return (
    <section class="sheet" style={{ "--livery": liveryOf(atlas, faction.id).color }}>
      <h3>
        <FactionName id={faction.id} />
      </h3>
      <dl>
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ul class="bare leaders">
        {catalog.leaders
          .filter((leader) => leader.faction === faction.id)
          .map(({ id, name }) => (
            <li key={id}>
              <LeaderDisc id={id} />
              <span>{plain(name)}</span>
            </li>
          ))}
      </ul>
      {cited.map((rule) => (
        <div key={rule}>
          <h4>
            {[...new Set(powers.filter((power) => power.rule === rule).map(({ name }) => plain(name)))].join("; ")}
          </h4>
          <Markdown tokens={[listOf([rules.get(rule)?.item ?? []].flat())]} known={rules} />
        </div>
      ))}
    </section>
  );
}

export function CardGallery({ cards }: { cards: Catalog["cards"] }) {
  return (
    <div class="gallery">
      {cards
        .toSorted((one, other) => one.kind.localeCompare(other.kind))
        .map(({ id }) => (
          <Card key={id} id={id} />
        ))}
    </div>
  );
}
