import type { Point } from "../../server/board";
import type { View } from "../../server/game";
import { useAtlas } from "../context";
import { at, distance, pointOf } from "./shapes";
import type { Targets } from "./targets";

/** In the units of a piece. */
const TAG = { letter: 5.4, height: 17, lift: 27 };

/** The way that the open form describes, and what it would carry and cost. */
export function Route({ targets, view: { board, you }, radius }: { targets: Targets; view: View; radius: number }) {
  const atlas = useAtlas();
  // A way out of a territory starts where the seat's forces stand in it.
  const stackIn = (id: string) =>
    board.stacks.find(({ faction, location }) => faction === you && atlas.locations.get(location)?.territory === id);
  const [from, to] = [targets.trail.at(-2), targets.trail.at(-1)].map(
    (id) => id && pointOf(atlas, board, stackIn(id)?.location ?? id),
  );
  if (!to) return null;
  const scale = radius / 10;
  const width = targets.tag.length * TAG.letter + 10;
  const [left, top, across] = atlas.layout["view-box"];
  const half = (width * scale) / 2;
  const above = to[1] - TAG.lift * scale;
  const place: Point = [
    Math.min(left + across - half, Math.max(left + half, to[0])),
    above < top + TAG.height * scale ? to[1] + TAG.lift * scale : above,
  ];
  return (
    <g class="route">
      {from && distance(from, to) > 0 && <Arrow from={from} to={to} />}
      {targets.tag ? (
        <g class="price-tag" transform={`${at(place)} scale(${scale})`}>
          <rect x={-width / 2} y={-TAG.height / 2} width={width} height={TAG.height} rx="8.5" />
          <text>{targets.tag}</text>
        </g>
      ) : (
        <circle class="origin" r={2.2 * radius} transform={at(to)} />
      )}
    </g>
  );
}

function Arrow({ from, to }: { from: Point; to: Point }) {
  const length = distance(from, to);
  const angle = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  return (
    <path
      class="arrow"
      d={`M0-4H${length - 24}V-13L${length} 0l-24 13V4H0Z`}
      transform={`${at(from)} rotate(${angle})`}
    />
  );
}
