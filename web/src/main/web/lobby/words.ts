import type { Room } from "../server/rooms";
import { counted, titleOf } from "../ui/words";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

/** In the largest unit that it has two of, or exactly one. */
export function spanOf(seconds: number): string {
  const [unit, length] = UNITS.find(([, each]) => seconds >= 2 * each || seconds === each) ?? ["second", 1];
  return counted(Math.round(seconds / length), unit);
}

export function termsOf({ rules, pace, lastTurn, deadline }: Room): string {
  return [
    `${titleOf(rules)} rules`,
    lastTurn && counted(lastTurn, "turn"),
    pace === "timed" ? "timed responses" : "untimed responses",
    deadline && `${spanOf(deadline)} a decision`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** The players who have given a name. */
export function companyOf({ seats, you }: Room): string {
  const names = seats.flatMap(({ seat, name }) => (name && seat !== you ? [name] : []));
  return names.length > 0 ? `with ${new Intl.ListFormat("en").format(names)}` : counted(seats.length, "seat");
}
