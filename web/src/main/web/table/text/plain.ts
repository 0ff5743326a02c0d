import type { Rich } from "../../server/game";

export function plain(text: Rich): string {
  return text.map((part) => (typeof part === "string" ? part : part.name)).join("");
}
