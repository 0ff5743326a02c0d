import { lexer, type MarkedToken, type Token, type Tokens } from "marked";
import type { RulesPage } from "../../server/game";
import { titleOf } from "../../ui/words";

export const RULE_ID = /\b([A-Z][A-Z0-9]*-\d+)\b/;

export interface Chapter {
  id: string;
  title: string;
  tokens: Token[];
}

/** A rule is a list item that starts with its id in bold. */
export function ruleOf(item: Tokens.ListItem): string | undefined {
  return /^\*\*([A-Z][A-Z0-9]*-\d+)\*\*/.exec(item.text)?.[1];
}

export function readReference(reference: RulesPage[]) {
  const rules = new Map<string, { chapter: Chapter; item: Tokens.ListItem }>();
  const chapters = reference.map(({ id, markdown }) => {
    const tokens = lexer(markdown) as MarkedToken[];
    const chapter = { id, tokens, title: tokens.find((token) => token.type === "heading")?.text ?? titleOf(id) };
    for (const item of tokens.flatMap((token) => (token.type === "list" ? token.items : []))) {
      const rule = ruleOf(item);
      if (rule) rules.set(rule, { chapter, item });
    }
    return chapter;
  });
  return { chapters, rules };
}

export const listOf = (items: Tokens.ListItem[]): Tokens.List => ({
  type: "list",
  raw: "",
  ordered: false,
  start: "",
  loose: false,
  items,
});

export const RULING = "Ruling.";

export const isRuling = (item: Tokens.ListItem) => item.text.includes(`*${RULING}*`);

/** Tests whether a text holds every word of the query. */
export function matcher(query: string) {
  const words = query.toLowerCase().trim().split(/\s+/);
  return (text: string) => words.every((word) => text.toLowerCase().includes(word));
}
