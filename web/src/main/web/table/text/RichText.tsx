import "./text.css";
import type { Part, Rich } from "../../server/game";
import { useSurroundings } from "../context";
import { FactionName } from "./Emblem";

interface Props {
  text: Rich;
  /** Set inside a button or a label, where a link would take the click. */
  inert?: boolean;
}

/** A sentence from the server. Every part becomes a text node, never markup. */
export function RichText({ text, inert }: Props) {
  return <>{text.map((part) => (typeof part === "string" ? part : <NamedPart part={part} inert={inert} />))}</>;
}

function NamedPart({ part: { kind, id, name }, inert }: { part: Part; inert?: boolean }) {
  const { atlas, showRule, showCard } = useSurroundings();
  if (kind === "faction") return <FactionName id={id} name={name} />;
  if (kind === "quote") return <bdi class="part-quote">{name}</bdi>;
  const rule = kind === "rule" ? id : kind === "power" && atlas.powers.get(id)?.rule;
  const show = rule ? () => showRule(rule) : kind === "card" && atlas.cards.has(id) ? () => showCard(id) : undefined;
  return show && !inert ? (
    <button type="button" class={`link part-${kind}`} onClick={show}>
      {name}
    </button>
  ) : (
    <span class={`part-${kind}`}>{name}</span>
  );
}
