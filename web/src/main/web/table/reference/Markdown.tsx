import type { MarkedToken, Token, Tokens } from "marked";
import { type ComponentChildren, h } from "preact";
import { useSurroundings } from "../context";
import { RULE_ID, RULING, ruleOf } from "./rules";

interface Props {
  tokens: Token[];
  /** The rules that a mention can link to. */
  known: ReadonlyMap<string, unknown>;
}

/** Draws Markdown tokens as elements. No HTML string is ever made, so raw HTML in a document shows as text. */
export function Markdown({ tokens, known }: Props) {
  const { showRule } = useSurroundings();
  const all = (children: Token[]): ComponentChildren => children.map((token) => draw(token as MarkedToken));

  function linked(text: string): ComponentChildren {
    return text.split(RULE_ID).map((piece) =>
      known.has(piece) ? (
        <button type="button" class="link part-rule" onClick={() => showRule(piece)}>
          {piece}
        </button>
      ) : (
        piece
      ),
    );
  }

  function item(each: Tokens.ListItem) {
    return <li data-rule={ruleOf(each)}>{all(each.tokens)}</li>;
  }

  function row(cells: Tokens.TableCell[]) {
    return <tr>{cells.map((cell) => h(cell.header ? "th" : "td", null, all(cell.tokens)))}</tr>;
  }

  function draw(token: MarkedToken): ComponentChildren {
    switch (token.type) {
      case "heading":
        return h(`h${Math.min(token.depth + 2, 6)}`, null, all(token.tokens));
      case "paragraph":
        return <p>{all(token.tokens)}</p>;
      case "list":
        return h(token.ordered ? "ol" : "ul", null, token.items.map(item));
      case "table":
        return (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
          <div class="wide-table" tabIndex={0}>
            <table>
              <thead>{row(token.header)}</thead>
              <tbody>{token.rows.map(row)}</tbody>
            </table>
          </div>
        );
      case "strong":
        return <strong>{known.has(token.text) ? token.text : all(token.tokens)}</strong>;
      case "em":
        return token.text === RULING ? <mark>Ruling</mark> : <em>{all(token.tokens)}</em>;
      case "del":
      case "blockquote":
        return h(token.type, null, all(token.tokens));
      case "link":
        return all(token.tokens);
      case "code":
        return <pre>{token.text}</pre>;
      case "codespan":
        return <code>{token.text}</code>;
      case "text":
        return token.tokens ? all(token.tokens) : linked(token.text);
      case "br":
      case "hr":
        return h(token.type, null);
      case "space":
      case "def":
        return null;
      case "escape":
      case "image":
        return token.text;
      default:
        return token.raw;
    }
  }

  return <>{all(tokens)}</>;
}
