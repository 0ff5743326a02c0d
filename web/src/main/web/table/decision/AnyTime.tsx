import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../server/game";
import { DEAL_REPLIES } from "../deals/Deals";
import { ActionForm } from "../forms/ActionForm";
import { anytimeOffers, hasFields, invitedOffers, type Offer, useDesk } from "./desk";
import { OfferButton, OfferNotes } from "./OfferButton";
import { ORDER_ACTIONS } from "./orders";

const ELSEWHERE = [...ORDER_ACTIONS, ...DEAL_REPLIES];

/** What this seat may send unasked. */
export function AnyTime({ view }: { view: View }) {
  const desk = useDesk();
  const [folded, setFolded] = useState(false);
  const inPrompt = new Set(view.prompts.flatMap((prompt) => invitedOffers(view, prompt)).map(({ key }) => key));
  const offers = anytimeOffers(view).filter(({ key, form }) => !inPrompt.has(key) && !ELSEWHERE.includes(form.type));

  // Most of these are withdrawn during every window. The open form stays, so that typing is not interrupted.
  const current = offers.find(({ key }) => key === desk.opened);
  const last = useRef<Offer>();
  last.current = current ?? (last.current?.key === desk.opened ? last.current : undefined);
  if (last.current && inPrompt.has(last.current.key)) last.current = undefined;
  const open = last.current;

  const box = useRef<HTMLDetailsElement>(null);
  const openKey = open?.key;
  useLayoutEffect(() => {
    if (!openKey) return;
    setFolded(false);
    box.current?.scrollIntoView({ block: "nearest" });
  }, [openKey]);

  return (
    <details ref={box} class="panel any-time" open={!folded} onToggle={(event) => setFolded(!event.currentTarget.open)}>
      <summary>
        <h2>At any time</h2>
      </summary>
      <div class="stack">
        {open ? (
          <ActionForm key={open.key} offer={open} withdrawn={!current} titled>
            <button type="button" onClick={() => desk.open(undefined)}>
              Close
            </button>
          </ActionForm>
        ) : (
          <>
            <div class="row offers">
              {offers.map((offer) => (
                <OfferButton key={offer.key} offer={offer} />
              ))}
            </div>
            <OfferNotes offers={offers.filter((offer) => !hasFields(offer))} />
          </>
        )}
        {!open && offers.length === 0 && <p class="hint">Nothing until the game waits for an ordinary decision.</p>}
      </div>
    </details>
  );
}
