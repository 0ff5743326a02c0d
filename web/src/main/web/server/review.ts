// What the server tells of a finished game.
import type { Line, View } from "./game";

export interface Review {
  chanceKey: string;
  steps: number;
  chapters: { step: number; turn: number; phase: string }[];
  standings: { turn: number; seats: Score[] }[];
}

export interface Score {
  faction: string;
  strongholds: number;
  spice: number;
}

export interface Moment {
  view: Omit<View, "revision" | "chronicle">;
  /** How many lines its viewer could read by then. */
  lines: number;
  /** With everything shown, a private line names who could read it. */
  chronicle: (Line & { readers?: string[] })[];
}
