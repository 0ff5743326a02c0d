import type { Part, Rich } from "../../server/game";

export function plain(text: Rich): string {
  return text.map((part) => (typeof part === "string" ? part : part.name)).join("");
}

/** The things of some kinds that a sentence names, in order. */
export function partsOf(text: Rich, ...kinds: string[]): Part[] {
  return text.filter((part): part is Part => typeof part !== "string" && kinds.includes(part.kind));
}

export const firstOf = (text: Rich, kind: string): string | undefined => partsOf(text, kind)[0]?.id;
