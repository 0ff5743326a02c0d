import { useAtlas } from "../context";
import { RichText } from "../text/RichText";
import { basisOf } from "../text/Why";
import { hasFields, type Offer, useDesk } from "./desk";

/** These need no rule beside them. */
const PLAIN = ["done", "hold"];

interface Props {
  offer: Offer;
  primary?: boolean;
  expanded?: boolean;
  suggested?: boolean;
}

/** Sends an action that has no fields, and opens the form of one that has. */
export function OfferButton({ offer, primary, expanded, suggested }: Props) {
  const desk = useDesk();
  const { form, key } = offer;
  if (hasFields(offer)) {
    return (
      <button type="button" aria-expanded={!!expanded} onClick={() => desk.open(expanded ? undefined : key)}>
        <RichText text={form.label} inert />…
      </button>
    );
  }
  return (
    <button
      type="button"
      class={`direct ${primary ? "primary" : ""} ${suggested ? "suggested" : ""}`}
      disabled={desk.busy}
      onClick={() => desk.send(offer, form.values)}
    >
      <RichText text={form.label} inert />
      {form.price !== undefined && ` · ${form.price} spice`}
    </button>
  );
}

/** The warnings and the rules of actions that are sent with one click. */
export function OfferNotes({ offers }: { offers: Offer[] }) {
  const atlas = useAtlas();
  return offers.map(({ key, form }) => {
    const text = [
      ...form.notes.flatMap((note) => [" ", ...note]),
      ...(PLAIN.includes(form.type) ? [] : basisOf(atlas, form)),
    ];
    return (
      text.length > 0 && (
        <p key={key} class={form.notes.length > 0 ? "form-note" : "why hint"}>
          <RichText text={form.label} inert />:<RichText text={text} />
        </p>
      )
    );
  });
}
