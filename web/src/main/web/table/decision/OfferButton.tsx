import { RichText } from "../text/RichText";
import { hasFields, type Offer, useDesk } from "./desk";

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

/** The warnings of actions that are sent with one click. */
export function OfferNotes({ offers }: { offers: Offer[] }) {
  return offers
    .filter(({ form }) => form.notes.length > 0)
    .map(({ key, form }) => (
      <p key={key} class="form-note">
        <RichText text={form.label} inert />:<RichText text={form.notes.flatMap((note) => [" ", ...note])} />
      </p>
    ));
}
