import { useLayoutEffect, useState } from "preact/hooks";
import type { Prompt, View } from "../../server/game";
import { Problem } from "../../ui/Problem";
import { useRequest } from "../../ui/useRequest";
import { ActionForm } from "../forms/ActionForm";
import { isPlanning } from "../moments/battles";
import { Scenes } from "../panels/Scenes";
import { Emblem } from "../text/Emblem";
import { RichText } from "../text/RichText";
import { anytimeOffers, hasFields, invitedOffers, type Offer, promptOffers, useDesk } from "./desk";
import { OfferButton, OfferNotes } from "./OfferButton";
import { BidLimit, QuickOrders } from "./StandingOrders";

/** One question to this seat, with its actions. */
export function PromptBox({ prompt, view }: { prompt: Prompt; view: View }) {
  const desk = useDesk();
  const asking = useRequest();
  const [suggested, setSuggested] = useState<Offer | "nothing">();
  const offers = [...invitedOffers(view, prompt), ...promptOffers(prompt)];
  const forms = offers.filter(hasFields);
  const buttons = offers.filter((offer) => !hasFields(offer));
  const bid = prompt.actions.find(({ type }) => type === "bid")?.fields[0];
  const mayHold = buttons.some(({ form }) => form.type === "hold");

  // Only one form is open at a time, so that a map click has one meaning. Most windows are passed, so theirs stay shut.
  const elsewhere = anytimeOffers(view).some(({ key }) => key === desk.opened);
  const open = forms.find(({ key }) => key === desk.opened) ?? (prompt.window || elsewhere ? undefined : forms[0]);
  const tabbed = forms.length > 1 || !open;

  // Some prompts stay open after an answer, and the suggestion was for the state before it.
  useLayoutEffect(() => {
    if (desk.busy) setSuggested(undefined);
  }, [desk.busy]);

  async function suggest() {
    const { type, event, ...values } = (await desk.api.suggestion()) ?? {};
    const offer = [...offers, ...anytimeOffers(view)].find((each) => each.event === event && each.form.type === type);
    setSuggested(offer ?? "nothing");
    if (offer && hasFields(offer)) {
      desk.enter(offer.key, () => values);
      desk.open(offer.key);
    }
  }

  const direct = buttons.map((offer) => (
    <OfferButton
      key={offer.key}
      offer={offer}
      primary={offers.length === 1}
      suggested={typeof suggested === "object" && suggested.key === offer.key}
    />
  ));

  return (
    <div class="prompt stack" data-event={prompt.event} aria-busy={desk.busy || asking.busy}>
      <div class="row spread">
        <h2>
          {view.you && <Emblem faction={view.you} />} {prompt.window ? "Respond?" : "Your move"}
        </h2>
        <button type="button" class="quiet suggest" disabled={asking.busy} onClick={() => asking.run(suggest)}>
          <svg class="emblem" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4" />
          </svg>{" "}
          Suggest a move
        </button>
      </div>
      <h3>
        <RichText text={prompt.title} />
      </h3>
      {isPlanning(view) && <Scenes scenes={view.scenes.filter(({ kind }) => kind === "battle")} />}
      {prompt.window && view.awaiting?.timed && (
        <p class="hint">{mayHold ? "Silence is a pass." : "You are holding this open until you answer."}</p>
      )}
      {suggested && (
        <p class="hint suggestion" role="status">
          {suggested === "nothing" ? (
            "There is no suggestion just now."
          ) : (
            <>
              A bot would choose: <RichText text={suggested.form.label} inert />
            </>
          )}
        </p>
      )}
      <Problem text={asking.problem} />
      {tabbed && (
        <div class="row">
          {!open && direct}
          {forms.map((offer) => (
            <OfferButton key={offer.key} offer={offer} expanded={offer === open} />
          ))}
        </div>
      )}
      {open && (
        <ActionForm key={open.key} offer={open}>
          {direct}
        </ActionForm>
      )}
      <OfferNotes offers={buttons} />
      {prompt.window && <QuickOrders window={prompt.window} view={view} />}
      {bid?.kind === "number" && <BidLimit view={view} least={bid.min} />}
    </div>
  );
}
