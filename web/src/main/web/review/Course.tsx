import "./review.css";
import type { Review, Score } from "../server/review";
import { useAtlas } from "../table/context";
import { FactionName, liveryOf } from "../table/text/Emblem";
import { Problem } from "../ui/Problem";
import { useReview } from "./useReview";

/** Strongholds and spice at the end of each turn. */
export function Course({ factions }: { factions: string[] }) {
  const { value, problem } = useReview();
  if (!value) return problem ? <Problem text={problem} /> : <p role="status">Playing the game again…</p>;
  return (
    <div class="course">
      <Chart title="Strongholds" measure="strongholds" factions={factions} standings={value.standings} />
      <Chart title="Spice" measure="spice" factions={factions} standings={value.standings} />
    </div>
  );
}

interface ChartProps {
  title: string;
  measure: Exclude<keyof Score, "faction">;
  factions: string[];
  standings: Review["standings"];
}

/**
 * A row of bars for each faction, on one scale. Lines would hide each other, since factions often hold as many
 * strongholds. It is also a table, so a screen reader gets every number.
 */
function Chart({ title, measure, factions, standings }: ChartProps) {
  const atlas = useAtlas();
  const most = Math.max(1, ...standings.flatMap(({ seats }) => seats.map((seat) => seat[measure])));
  return (
    <table class="chart" data-measure={measure}>
      <caption>{title} at the end of each turn</caption>
      <thead>
        <tr>
          <th scope="col">Turn</th>
          {standings.map(({ turn }) => (
            <th key={turn} scope="col">
              {turn}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {factions.map((faction) => (
          <tr key={faction} style={{ "--livery": liveryOf(atlas, faction).color }}>
            <th scope="row">
              <FactionName id={faction} />
            </th>
            {standings.map(({ turn, seats }) => {
              const amount = seats.find((seat) => seat.faction === faction)?.[measure] ?? 0;
              return (
                <td key={turn}>
                  {amount}
                  <span class="bar" style={{ "--share": `${amount / most}` }} />
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
