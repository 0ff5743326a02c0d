import "./motion.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../../server/board";
import type { Stack, View } from "../../server/game";
import type { Atlas } from "../atlas";
import { useAtlas } from "../context";
import { firstOf } from "../text/plain";
import { PieceShape, UNIT } from "./Pieces";
import { at, pointOf, starPath } from "./shapes";

/** Forces on their way. Without `to` they are leaving the map. */
type Effect = { id: number } & ({ stack: Stack; from: Point; to?: Point } | { worm: Point });

const WORM_LINES = ["blow.worm", "blow.extra-worm", "worm.placed"];
/** A view that is far from the last, as after a reconnection, is drawn as it is. */
const MOST_EFFECTS = 24;

/** Plays what changed between two views. It draws nothing for a viewer who prefers reduced motion. */
export function Motion({ view, radius }: { view: View; radius: number }) {
  const atlas = useAtlas();
  const [effects, setEffects] = useState<Effect[]>([]);
  const last = useRef(view);
  const made = useRef(0);

  useLayoutEffect(() => {
    const before = last.current;
    last.current = view;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const fresh = [...journeys(atlas, before, view), ...worms(atlas, before, view)];
    if (fresh.length === 0 || fresh.length > MOST_EFFECTS) return;
    setEffects((playing) =>
      [...playing, ...fresh.map((each) => ({ ...each, id: made.current++ }))].slice(-MOST_EFFECTS),
    );
  }, [view]);

  return effects.map((effect) => {
    const end = () => setEffects((playing) => playing.filter((other) => other !== effect));
    if ("worm" in effect) return <Worm key={effect.id} point={effect.worm} onEnd={end} />;
    const { from, to = from, stack } = effect;
    return (
      <g key={effect.id} transform={at(to)}>
        <g
          class={effect.to ? "pieces journey" : "pieces departure"}
          style={{ "--from": `${from[0] - to[0]}px ${from[1] - to[1]}px` }}
          onAnimationEnd={end}
        >
          <g transform={`scale(${(1.25 * radius) / UNIT})`}>
            <PieceShape piece={stack} />
          </g>
        </g>
      </g>
    );
  });
}

function Worm({ point, onEnd }: { point: Point; onEnd(): void }) {
  return (
    <g transform={at(point)}>
      <g class="worm" onAnimationEnd={onEnd}>
        {[86, 72].map((r) => (
          <circle key={r} r={r} class="worm-wake" />
        ))}
        {[56, 48, 40].map((r) => (
          <circle key={r} r={r} class="worm-ring" />
        ))}
        <circle r="33" class="worm-teeth" />
        <path d={starPath(18, 33, 17)} class="worm-maw" />
      </g>
    </g>
  );
}

/** Forces that arrived come from where their kind grew fewer, or else from their player's circle. */
function journeys(atlas: Atlas, before: View, after: View) {
  const countIn = ({ board }: View, { location, kind }: Stack) =>
    board.stacks.find((other) => other.location === location && other.kind === kind)?.count ?? 0;
  const surplus = (one: View, other: View) =>
    one.board.stacks.flatMap((stack) => {
      const count = stack.count - countIn(other, stack);
      const point = pointOf(atlas, one.board, stack.location);
      return count > 0 && point ? [{ stack: { ...stack, count }, point }] : [];
    });
  const gone = surplus(before, after);
  const arrivals = surplus(after, before).map(({ stack, point }) => {
    const circle = after.seats.find(({ faction }) => faction === stack.faction)?.circle;
    const home = atlas.layout.sectors.find(({ sector }) => sector === circle)?.marker ?? atlas.layout.centre;
    const source = gone.findIndex((other) => other.stack.kind === stack.kind && other.stack.count === stack.count);
    return { stack, from: (source >= 0 && gone.splice(source, 1)[0]?.point) || home, to: point };
  });
  return [...arrivals, ...gone.map(({ stack, point }) => ({ stack, from: point }))];
}

function worms(atlas: Atlas, before: View, after: View) {
  return after.chronicle.slice(before.chronicle.length).flatMap(({ key, text }) => {
    const place = WORM_LINES.includes(key) && (firstOf(text, "territory") ?? firstOf(text, "location"));
    const worm = place && pointOf(atlas, after.board, place);
    return worm ? [{ worm }] : [];
  });
}
