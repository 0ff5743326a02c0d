import "./battle.css";
import type { Line } from "../../server/game";
import { LeaderDisc } from "../art/LeaderDisc";
import { useAtlas } from "../context";
import { SmallCard } from "../panels/Card";
import { Entry } from "../panels/Chronicle";
import { FactionName, liveryOf } from "../text/Emblem";
import { partsOf } from "../text/plain";
import { RichText } from "../text/RichText";
import { type Report, reportAt, type Side } from "./battles";

interface Props {
  lines: Line[];
  battles: number[];
  shown: number;
  onShow(n?: number): void;
}

/** Both plans of a battle, each term of each total, and what followed. */
export function Reveal({ lines, battles, shown, onShow }: Props) {
  const report = reportAt(lines, shown);
  if (!report) return null;
  const index = battles.indexOf(shown);
  const step = (by: number, label: string, sign: string) => (
    <button
      type="button"
      class="quiet"
      aria-label={label}
      disabled={battles[index + by] === undefined}
      onClick={() => onShow(battles[index + by])}
    >
      {sign}
    </button>
  );
  return (
    <section key={shown} class="reveal" aria-label="Battle">
      <header>
        <h3>
          {report.place} <span class="hint">turn {report.turn}</span>
        </h3>
        {battles.length > 1 && step(-1, "Earlier battle", "‹")}
        {battles.length > 1 && step(1, "Later battle", "›")}
        <button type="button" class="quiet" onClick={() => onShow(undefined)}>
          To the map
        </button>
      </header>
      <div class="reveal-body">
        <div class="outcome" role="status">
          {report.verdict ? <Entry line={report.verdict} /> : <p>The plans are on the table.</p>}
        </div>
        {report.sides.map((side) => (
          <Plan key={side.faction} side={side} report={report} />
        ))}
        <div class="toll">
          {report.events.map((line) => (
            <Entry key={line.n} line={line} />
          ))}
        </div>
      </div>
    </section>
  );
}

function Plan({ side: { faction, plan = [], pieces, terms }, report }: { side: Side; report: Report }) {
  const [dial, spice] = partsOf(plan, "number");
  const won = report.winner === faction;
  return (
    <div class={won ? "plan won" : "plan"} style={{ "--livery": liveryOf(useAtlas(), faction).color }}>
      <h4>
        <FactionName id={faction} /> {won && <small>wins</small>}
      </h4>
      <div class="plan-pieces">
        {pieces.map(({ kind, id, name }, index) =>
          kind === "card" ? (
            <SmallCard key={index} id={id} />
          ) : (
            <span key={index} class="plan-leader">
              <LeaderDisc id={id} fallen={report.killed.includes(id)} />
              {name}
            </span>
          ),
        )}
      </div>
      <p class="hint">
        Dialed {dial?.name}
        {spice && ` with ${spice.name} spice`}
        {pieces.length === 0 && ", and no leader"}
      </p>
      {terms.length > 0 && (
        <dl class="sum">
          {terms.map(({ amount, source }, index) => (
            <div key={index}>
              <dt>
                <RichText text={source} />
              </dt>
              <dd>{index > 0 && amount >= 0 ? `+${amount}` : amount}</dd>
            </div>
          ))}
          <div class="total">
            <dt>Total</dt>
            <dd>{terms.reduce((sum, { amount }) => sum + amount, 0)}</dd>
          </div>
        </dl>
      )}
    </div>
  );
}
