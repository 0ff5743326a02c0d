import type { Point } from "../../server/board";
import { distance } from "./shapes";

/**
 * Places `count` discs on a location's slots. The slots are drawn for discs of radius `least`, which is hard to read,
 * so a few discs take slots far apart and grow towards `wanted`, clear of the discs at `taken`.
 */
export function place(slots: Point[], count: number, taken: Point[], least: number, wanted: number) {
  if (count > slots.length) return crowd(slots, count, least);
  let best = { points: slots.slice(0, count), radius: 0 };
  for (const points of subsets(slots, count)) {
    const radius = Math.min(wanted, smallestGap([...points, ...taken]) / 2);
    // Earlier slots are better ones, so a later subset has to gain something.
    if (radius > best.radius + 0.5) best = { points, radius };
  }
  return best;
}

/** More discs than slots: the slots take turns, each holding a small ring. */
function crowd(slots: Point[], count: number, least: number) {
  const perSlot = Math.ceil(count / slots.length);
  const points = Array.from({ length: perSlot }, (_, round) => (2 * Math.PI * round) / perSlot).flatMap((angle) =>
    slots.map(([x, y]): Point => [x + 0.6 * least * Math.cos(angle), y + 0.6 * least * Math.sin(angle)]),
  );
  return { points: points.slice(0, count), radius: least * 0.75 };
}

function subsets(points: Point[], size: number): Point[][] {
  if (size === 0) return [[]];
  return points.flatMap((first, index) => subsets(points.slice(index + 1), size - 1).map((rest) => [first, ...rest]));
}

function smallestGap(points: Point[]): number {
  return Math.min(...points.flatMap((a, index) => points.slice(index + 1).map((b) => distance(a, b))));
}
