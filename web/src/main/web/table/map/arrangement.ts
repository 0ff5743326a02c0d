import type { Layout, Point } from "../../server/board";
import type { Marker, Place, Stack, Token, View } from "../../server/game";
import { place } from "./placement";

/** A place stands among the pieces of its anchor as a pin. */
export type Piece = { spice: number } | Stack | Marker | Token | { pin: Place };

export interface Placed {
  piece: Piece;
  location: string;
  point: Point;
  radius: number;
}

/** Everything in a location but its spice. */
export function piecesIn(board: View["board"], id: string): Piece[] {
  return [
    ...[...board.stacks, ...board.markers].filter(({ location }) => location === id),
    ...board.tokens.filter(({ at }) => at === id),
    ...board.places.filter(({ anchor }) => anchor === id).map((pin) => ({ pin })),
  ];
}

/** The pieces of the printed map, each as near to `wanted` in radius as its location has room for. */
export function arrange(board: View["board"], layout: Layout, wanted: number): Placed[] {
  return layout.locations.flatMap(({ id: location, slots, spice: site }) => {
    const spice = board.spice.find((pile) => pile.location === location)?.amount;
    const pieces = piecesIn(board, location);
    if (spice && !site) pieces.push({ spice });
    const taken = spice && site ? [site] : [];
    const { points, radius } = place(slots, pieces.length, taken, layout["token-radius"], wanted);
    if (spice && site) pieces.push({ spice });
    return [...points, ...taken].flatMap((point, index) => {
      const piece = pieces[index];
      return piece ? [{ piece, location, point, radius }] : [];
    });
  });
}

export interface Box {
  centre: Point;
  width: number;
  height: number;
}

const DIRECTIONS = 16;

/** Where a box of this size stands beside a point: on the map, clear of other boxes if it can be, and near. */
export function beside([x, y]: Point, width: number, height: number, others: Box[], layout: Layout): Box {
  const [left, top, across, down] = layout["view-box"];
  const candidates = [1, 2, 4, 6].flatMap((steps) =>
    Array.from({ length: DIRECTIONS }, (_, index) => {
      const gap = 2 * steps * layout["token-radius"];
      const angle = (2 * Math.PI * index) / DIRECTIONS;
      const centre: Point = [x + (width / 2 + gap) * Math.cos(angle), y + (height / 2 + gap) * Math.sin(angle)];
      const box = { centre, width, height };
      const outside =
        width * height - overlap(box, { centre: [left + across / 2, top + down / 2], width: across, height: down });
      return { box, cost: others.reduce((total, other) => total + overlap(box, other), 10 * outside + 4 * gap) };
    }),
  );
  return candidates.reduce((best, each) => (each.cost < best.cost ? each : best)).box;
}

function overlap(one: Box, other: Box): number {
  const along = (axis: 0 | 1, size: "width" | "height") =>
    Math.max(
      0,
      Math.min(one[size], other[size], (one[size] + other[size]) / 2 - Math.abs(one.centre[axis] - other.centre[axis])),
    );
  return along(0, "width") * along(1, "height");
}
