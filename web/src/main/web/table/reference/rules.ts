import { lexer, type MarkedToken, type Token, type Tokens } from "marked";
import type { Catalog } from "../../server/game";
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

export function readReference(reference: Catalog["reference"]) {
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

/** A list of the rules that hold every word of the query. */
export function search(rules: Iterable<{ item: Tokens.ListItem }>, query: string): Tokens.List {
  const words = query.toLowerCase().split(/\s+/);
  const items = [...rules]
    .map(({ item }) => item)
    .filter((item) => words.every((word) => item.text.toLowerCase().includes(word)));
  return { type: "list", raw: "", ordered: false, start: "", loose: false, items };
}
