import type { Form, Rich } from "../../server/game";
import type { Atlas } from "../atlas";
import { useAtlas } from "../context";
import { RULE_ID } from "../reference/rules";
import { RichText } from "./RichText";

const rule = (id: string) => ({ kind: "rule", id, name: id });

/** The rules that the bundles give for a text, by its key. */
export const groundsOf = (atlas: Atlas, key: string): Rich =>
  (atlas.catalog.why[key] ?? []).flatMap((id) => [" ", rule(id)]);

/** The power and the rules behind an action. */
export function basisOf(atlas: Atlas, form: Form): Rich {
  const power = atlas.powers.get(form.power ?? "");
  const grounds = groundsOf(atlas, `action.${form.type}`);
  const named = !power || grounds.some((part) => typeof part !== "string" && part.id === power.rule);
  return named ? grounds : [" ", rule(power.rule), ...grounds];
}

export function Why({ form }: { form: Form }) {
  const basis = basisOf(useAtlas(), form);
  if (basis.length === 0) return null;
  return (
    <p class="why hint">
      Rules:
      <RichText text={basis} />
    </p>
  );
}

/** A refusal, which arrives as plain words. The rule ids in it become links. */
export function Refused({ text }: { text?: string }) {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      <RichText text={text.split(RULE_ID).map((piece, index) => (index % 2 === 1 ? rule(piece) : piece))} />
    </p>
  );
}
