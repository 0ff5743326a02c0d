import type { Point } from "../../server/board";
import { distance } from "./shapes";

/**
 * Places `count` discs on a location's slots. The slots are drawn for discs of radius `least`, which is hard to read,
 * so a few discs take slots far apart and grow towards `wanted`, clear of the discs at `taken`.
 */
export function place(slots: Point[], count: number, taken: Point[], least: number, wanted: number) {
  if (count > slots.length) return crowd(slots, count, Math.max(least, 0.85 * wanted));
  let best = { points: slots.slice(0, count), radius: 0 };
  for (const points of subsets(slots, count)) {
    const radius = Math.min(wanted, smallestGap([...points, ...taken]) / 2);
    // Earlier slots are better ones, so a later subset has to gain something.
    if (radius > best.radius + 0.5) best = { points, radius };
  }
  const legible = 0.75 * wanted;
  return best.radius < legible && count > 2 && taken.length === 0 ? crowd(slots, count, 0.85 * wanted) : best;
}

/** Too many discs for the slots: rows around the slots' middle. They may spill over the border, but each can be read. */
function crowd(slots: Point[], count: number, radius: number) {
  const middle = (axis: 0 | 1) => slots.reduce((sum, slot) => sum + slot[axis], 0) / slots.length;
  const across = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / across);
  const pitch = 2.15 * radius;
  const points = Array.from({ length: count }, (_, index): Point => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, count - row * across);
    return [middle(0) + ((index % across) - (inRow - 1) / 2) * pitch, middle(1) + (row - (rows - 1) / 2) * pitch];
  });
  return { points, radius };
}

function subsets(points: Point[], size: number): Point[][] {
  if (size === 0) return [[]];
  return points.flatMap((first, index) => subsets(points.slice(index + 1), size - 1).map((rest) => [first, ...rest]));
}

function smallestGap(points: Point[]): number {
  return Math.min(...points.flatMap((a, index) => points.slice(index + 1).map((b) => distance(a, b))));
}
