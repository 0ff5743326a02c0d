import "./chronicle.css";
import { useMemo, useState } from "preact/hooks";
import type { Line } from "../../server/game";
import { nameIn } from "../atlas";
import { useAtlas, useSurroundings } from "../context";
import { RichText } from "../text/RichText";

/** A game has thousands of lines, so only the latest turns are drawn until the reader asks for more. */
const OPEN_TURNS = 2;

export function Chronicle({ lines }: { lines: Line[] }) {
  const [everything, setEverything] = useState(false);
  const firstTurn = everything ? 0 : (lines.at(-1)?.turn ?? 0) - OPEN_TURNS + 1;
  const shown = lines.filter((line) => line.turn >= firstTurn);
  return (
    <section class="chronicle panel">
      <h2>Chronicle</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="chronicle-scroll" tabIndex={0}>
        <div>
          {shown.length < lines.length && (
            <button type="button" class="quiet" onClick={() => setEverything(true)}>
              Show earlier turns
            </button>
          )}
          {byPhase(shown).map((passage) => (
            <Passage key={passage.first.n} {...passage} />
          ))}
        </div>
      </div>
    </section>
  );
}

const LATEST_LINES = 3;

/** The end of the chronicle, for screens where the whole of it is behind a tab. */
export function Latest({ lines }: { lines: Line[] }) {
  if (lines.length === 0) return null;
  return (
    <section class="latest panel">
      <h2>Just now</h2>
      {lines.slice(-LATEST_LINES).map((line) => (
        <Entry key={line.n} line={line} />
      ))}
    </section>
  );
}

function byPhase(lines: Line[]) {
  const passages: { first: Line; lines: Line[] }[] = [];
  for (const line of lines) {
    const last = passages.at(-1);
    if (last?.first.turn === line.turn && last.first.phase === line.phase) last.lines.push(line);
    else passages.push({ first: line, lines: [line] });
  }
  return passages;
}

function Passage({ first, lines }: { first: Line; lines: Line[] }) {
  const { phases } = useAtlas();
  return (
    <div>
      <h3>{first.turn === 0 ? "Setup" : `Turn ${first.turn} · ${nameIn(phases, first.phase)}`}</h3>
      {lines.map((line) => (
        <Entry key={line.n} line={line} />
      ))}
    </div>
  );
}

export function Entry({ line }: { line: Line }) {
  const { atlas, showRule } = useSurroundings();
  // A line never changes, and returning the same element spares Preact from comparing it again.
  return useMemo(() => {
    const rules = atlas.catalog.why[line.key] ?? [];
    return (
      <p class={line.secret ? "secret" : undefined}>
        {line.secret && <small>Private </small>}
        <RichText text={line.text} />
        {rules.length > 0 && (
          <button
            type="button"
            class="link grounds"
            aria-label={`Why: ${rules.join(", ")}`}
            title={rules.join(", ")}
            onClick={() => showRule(rules.join(" "))}
          />
        )}
      </p>
    );
  }, [line, atlas]);
}
