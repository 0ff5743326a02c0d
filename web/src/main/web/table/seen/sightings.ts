import type { Line, Part } from "../../server/game";
import { firstOf, partsOf } from "../text/plain";

export interface Sighting {
  piece: Part;
  lines: Line[];
}

/** Each treachery and traitor card in the lines that this viewer was told, with those lines. */
export function sightingsIn(lines: Line[], hearsay: string[]): Sighting[] {
  const seen = new Map<string, Sighting>();
  for (const line of lines) {
    if (hearsay.includes(line.key)) continue;
    for (const piece of partsOf(line.text, "card", "traitor")) {
      const key = `${piece.kind} ${piece.id}`;
      const sighting = seen.get(key) ?? { piece, lines: [] };
      if (sighting.lines.at(-1) !== line) sighting.lines.push(line);
      seen.set(key, sighting);
    }
  }
  return [...seen.values()].sort((one, other) => one.piece.name.localeCompare(other.piece.name));
}

/**
 * The cards that each faction was seen to buy, keep or show, and has not been seen to part with. A card that left a
 * hand face down stays listed, since this viewer cannot know which it was.
 */
export function lastSeenInHands(lines: Line[]): Map<string, string[]> {
  const hands = new Map<string, string[]>();
  let lot: string[] = [];
  // A played card has already left its hand when it is discarded.
  const played = new Map<string, string[]>();
  for (const { key, text } of lines) {
    const faction = firstOf(text, "faction") ?? "";
    const cards = partsOf(text, "card").map(({ id }) => id);
    const hand = hands.get(faction) ?? [];
    const onTable = played.get(faction) ?? [];
    if (key === "bidding.up" || key === "bidding.seen") lot = cards;
    else if (key === "bidding.sold" || key === "bidding.taken") hands.set(faction, [...hand, ...lot]);
    else if (key === "cards.plays" || key === "battle.reveals") {
      hands.set(faction, without(hand, cards));
      played.set(faction, [...onTable, ...cards]);
    } else if (key === "battle.keeps" || key === "cards.discards") {
      hands.set(faction, key === "battle.keeps" ? [...hand, ...cards] : without(hand, without(cards, onTable)));
      played.set(faction, without(onTable, cards));
    } else if (key === "secret.shown-in-hand") hands.set(faction, [...hand, ...without(cards, hand)]);
  }
  return hands;
}

/** Takes away one copy for each. */
function without(cards: string[], gone: string[]): string[] {
  const left = [...cards];
  for (const card of gone) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}
