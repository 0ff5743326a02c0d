import "./forms.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAtlas } from "../context";
import { type Offer, useDesk } from "../decision/desk";
import { AbsentLeaders } from "../moments/AbsentLeaders";
import { Wheel } from "../moments/Wheel";
import { RichText } from "../text/RichText";
import { basisOf, Refused, Why } from "../text/Why";
import { Closed } from "./Closed";
import { FieldControl } from "./FieldControl";
import { useDraft } from "./useDraft";
import { onMap, useMapPick } from "./useMapPick";
import { optionsOf, unfinished } from "./values";

const NOTE_GAP_PX = 8;

interface Props {
  offer: Offer;
  /** The action is not on offer at this moment, but may come back. */
  withdrawn?: boolean;
  titled?: boolean;
  /** Buttons to show beside the one that sends. */
  children?: ComponentChildren;
}

/** The controls of any action, drawn from its form alone. */
export function ActionForm({ offer, withdrawn = false, titled, children }: Props) {
  const desk = useDesk();
  const atlas = useAtlas();
  const draft = useDraft(offer, withdrawn);
  const map = useMapPick(draft, !withdrawn);
  const { form, pending, ready } = draft;

  // Enter can come before the draft of the last keystroke, so sending waits for that draft.
  const [submitted, setSubmitted] = useState(false);
  useLayoutEffect(() => {
    if (!submitted || pending) return;
    setSubmitted(false);
    if (ready && !withdrawn) void desk.send(offer, form.values);
  });

  // Notes and further fields come with a choice, and on a phone they would lie unseen beneath the button that sends.
  const buttons = useRef<HTMLDivElement>(null);
  const length = form.fields.length + Math.min(1, form.notes.length);
  const lastLength = useRef(length);
  useLayoutEffect(() => {
    const row = buttons.current;
    if (length > lastLength.current && row?.previousElementSibling instanceof HTMLElement) {
      row.previousElementSibling.style.scrollMarginBottom = `${row.offsetHeight + NOTE_GAP_PX}px`;
      row.previousElementSibling.scrollIntoView({ block: "nearest" });
    }
    lastLength.current = length;
  }, [length]);

  function submit(event: Event) {
    event.preventDefault();
    setSubmitted(true);
  }

  return (
    <form class="action-form stack" data-type={form.type} aria-busy={pending} noValidate onSubmit={submit}>
      {titled && (
        <h3>
          <RichText text={form.label} />
        </h3>
      )}
      {form.fields.map((field) => (
        <fieldset key={field.name} class="field" data-kind={field.kind} data-name={field.name}>
          <legend>
            <RichText text={field.label} />
            {onMap(field) && (
              <button
                type="button"
                class="link map-pick"
                aria-pressed={map.active === field.name}
                onClick={() => map.pin(field.name)}
              >
                {map.active === field.name ? "lit on the map" : "pick on the map"}
              </button>
            )}
          </legend>
          {form.type === "battle-plan" && field.name === "dial" && field.kind === "one" ? (
            <Wheel
              field={field}
              form={form}
              value={draft.valueOf(field)}
              onChange={(value) => draft.set(field, value)}
            />
          ) : (
            <FieldControl field={field} value={draft.valueOf(field)} onChange={(value) => draft.set(field, value)} />
          )}
          {form.type === "battle-plan" && field.name === "leader" && (
            <AbsentLeaders offered={optionsOf(field)} view={desk.view} />
          )}
          <Closed options={optionsOf(field)} />
          {!pending && !unfinished(field, draft.valueOf(field)) && field.problem && (
            <p class="problem" role="alert">
              <RichText text={[...field.problem, ...basisOf(atlas, form)]} />
            </p>
          )}
        </fieldset>
      ))}
      {form.notes.map((note, index) => (
        <p key={index} class="form-note">
          <RichText text={note} />
        </p>
      ))}
      {withdrawn && <p class="hint">This cannot be sent at the moment. What you entered is kept.</p>}
      <Refused text={draft.failure} />
      <div ref={buttons} class="row send">
        <button type="submit" class="primary" disabled={desk.busy || withdrawn || !(ready || pending)}>
          <RichText text={form.label} inert />
          {form.price !== undefined && ` · ${form.price} spice`}
        </button>
        {draft.failure && (
          <button type="button" onClick={draft.retry}>
            Try again
          </button>
        )}
        {children}
      </div>
      <Why form={form} />
    </form>
  );
}
