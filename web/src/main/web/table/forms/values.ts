import type { Field, FieldOf, Option } from "../../server/game";

type Counts = Record<string, number>;

export const asIds = (value: unknown): string[] => (Array.isArray(value) ? value : []);

export const asCounts = (value: unknown): Counts => (value && typeof value === "object" ? (value as Counts) : {});

export const totalOf = (counts: Counts) => Object.values(counts).reduce((total, count) => total + count, 0);

export function optionsOf(field: Field): Option[] {
  if (field.kind === "allocation") return field.slots;
  return "options" in field ? field.options : [];
}

export function toggled(ids: string[], id: string): string[] {
  return ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
}

export function withCount(counts: Counts, slot: string, count: number): Counts {
  const { [slot]: _old, ...others } = counts;
  return count === 0 ? others : { ...others, [slot]: count };
}

/** The most that a slot can hold, given what the others hold. */
export function roomIn(field: FieldOf<"allocation">, counts: Counts, slot: { id: string; max: number }): number {
  return Math.max(0, Math.min(slot.max, field.max - totalOf(counts) + (counts[slot.id] ?? 0)));
}

/** True while the player is still on the way to a value, which is no mistake to point out. */
export function unfinished(field: Field, value: unknown): boolean {
  if (field.kind === "some") return asIds(value).length < field.min;
  if (field.kind === "allocation") return totalOf(asCounts(value)) < field.min;
  return value === "";
}

export function rangeOf({ min, max }: { min: number; max: number }): string {
  return min === max ? `exactly ${min}` : `${min} to ${max}`;
}
