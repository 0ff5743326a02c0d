import type { Point } from "../../server/board";
import type { View } from "../../server/game";
import type { Atlas } from "../atlas";

export const at = ([x, y]: Point) => `translate(${x} ${y})`;

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function starPath(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const angle = (Math.PI * index) / points;
    const radius = index % 2 === 0 ? outer : inner;
    return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${corners.join("L")}Z`;
}

export const spicePath = (radius: number) => starPath(10, radius, radius * 0.76);

/** The turn, in degrees, that points a right-facing shape counterclockwise along the storm track. */
export function alongTrack(centre: Point, [x, y]: Point): number {
  return (Math.atan2(y - centre[1], x - centre[0]) * 180) / Math.PI - 90;
}

/** Where a location, a territory or a place that stands on the map lies. */
export function pointOf(atlas: Atlas, board: View["board"], id: string): Point | undefined {
  const anchor = board.places.find((place) => place.id === id)?.anchor;
  const location = atlas.locationShapes.get(anchor ?? id);
  return location ? (location.slots[0] ?? location.anchor) : atlas.territoryShapes.get(id)?.label.at;
}
