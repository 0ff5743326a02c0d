import type { Line, Part, Rich, View } from "../../server/game";
import { firstOf, partsOf } from "../text/plain";

export interface Term {
  amount: number;
  source: Rich;
}

export interface Side {
  faction: string;
  /** The revealed plan in words, and the leaders and cards in it. */
  plan?: Rich;
  pieces: Part[];
  terms: Term[];
}

/** A battle whose plans are on the table. */
export interface Report {
  /** The number of the line that began it. */
  n: number;
  turn: number;
  place: string;
  sides: Side[];
  verdict?: Line;
  winner?: string;
  killed: string[];
  /** Everything else that was told after the reveal. */
  events: Line[];
}

const WON = ["battle.won", "battle.won-tie", "battle.won-by-traitor"];
const LOST_BY_BOTH = ["battle.two-traitors", "battle.explosion"];

/** Reads the battle that begins at a line. The chronicle is the only record, so a report shows no more than it does. */
export function reportAt(lines: Line[], n: number): Report | undefined {
  const start = lines.findIndex((line) => line.n === n);
  const first = lines[start];
  if (first?.key !== "battle.begins") return undefined;
  const place = partsOf(first.text, "territory")[0]?.name ?? "";
  const report: Report = { n, turn: first.turn, place, sides: [], killed: [], events: [] };
  for (const line of lines.slice(start + 1)) {
    if (line.key === "battle.begins" || line.phase !== first.phase || line.turn !== first.turn) break;
    read(report, line);
  }
  return report.sides.length > 0 ? report : undefined;
}

function read(report: Report, line: Line) {
  const { key, text } = line;
  const faction = firstOf(text, "faction") ?? "";
  if (key === "battle.reveals") {
    report.sides.push({ faction, plan: text, pieces: partsOf(text, "leader", "card"), terms: [] });
  } else if (key === "battle.term") {
    report.sides.find((side) => side.faction === faction)?.terms.push(termOf(text));
  } else if (WON.includes(key) || LOST_BY_BOTH.includes(key)) {
    report.verdict = line;
    if (WON.includes(key)) report.winner = faction;
  } else if (report.sides.length > 0) {
    if (key === "leaders.killed") report.killed.push(firstOf(text, "leader") ?? "");
    report.events.push(line);
  }
}

/** A term reads "FACTION counts NUMBER for SOURCE.", and a column of figures needs only the last two. */
function termOf(text: Rich): Term {
  const at = text.findIndex((part) => typeof part !== "string" && part.kind === "number");
  return { amount: Number(firstOf(text, "number")), source: text.slice(at + 2, -1) };
}

/** The first line of each battle whose plans have been revealed. */
export function revealedBattles(lines: Line[]): number[] {
  const revealed = new Set<number>();
  let begun = 0;
  for (const { key, n } of lines) {
    if (key === "battle.begins") begun = n;
    if (key === "battle.reveals") revealed.add(begun);
  }
  return [...revealed];
}

export const isPlanning = ({ prompts }: View) =>
  prompts.some(({ actions }) => actions.some(({ type }) => type === "battle-plan"));
