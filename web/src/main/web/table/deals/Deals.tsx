import "./deals.css";
import type { Deal, View } from "../../server/game";
import { nameIn } from "../atlas";
import { useAtlas } from "../context";
import { anytimeOffers, useDesk } from "../decision/desk";
import { optionsOf } from "../forms/values";
import { Emblem, FactionName } from "../text/Emblem";
import { RichText } from "../text/RichText";
import { groundsOf } from "../text/Why";

/** The any-time actions that are buttons on a deal. */
export const DEAL_REPLIES = ["accept-deal", "drop-deal-offer", "cancel-deal"];

/** The offers that this seat has made or been made, and the deals that stand. */
export function Deals({ view }: { view: View }) {
  if (view.deals.length === 0) return null;
  const standing = view.deals.filter(({ struck, cancelling }) => struck && !cancelling);
  const open = view.deals.filter((deal) => !standing.includes(deal));
  const slips = (deals: Deal[]) => deals.map((deal) => <Slip key={deal.id} deal={deal} view={view} />);
  return (
    <section class="panel deals" aria-label="Deals">
      {slips(open)}
      {standing.length > 0 && (
        <details>
          <summary>
            <h2>Deals struck: {standing.length}</h2>
          </summary>
          {slips(standing)}
        </details>
      )}
    </section>
  );
}

function Slip({ deal, view }: { deal: Deal; view: View }) {
  const desk = useDesk();
  const grounds = groundsOf(useAtlas(), "action.accept-deal");
  const { id, from, to, terms, gives, asks, struck, secret, cancelling } = deal;
  const party = !view.over && (view.you === from || view.you === to);
  const toYou = !struck && view.you === to;
  const offerOf = (type: string) =>
    anytimeOffers(view).find(
      ({ form }) => form.type === type && form.fields.flatMap(optionsOf).some((option) => option.id === id),
    );

  function reply(type: string, label: string, style?: string) {
    const offer = offerOf(type);
    return (
      <button
        type="button"
        class={style}
        disabled={!offer || desk.busy}
        onClick={() => offer && desk.send(offer, { deal: id })}
      >
        {label}
      </button>
    );
  }

  const bribe = (payer: string, amount: number) =>
    amount > 0 && (
      <span>
        <FactionName id={payer} /> {struck ? "paid" : "pays"} <b class="spice-amount">{amount} spice</b>
      </span>
    );

  return (
    <article class={toYou ? "slip incoming" : "slip"}>
      <h3>
        <FactionName id={from} /> {struck ? "and" : "offers"} <FactionName id={to} />
      </h3>
      <p class="terms">
        <RichText text={terms} />
      </p>
      {secret && (
        <p class="secret">
          The buyer will see <RichText text={secret} />.
        </p>
      )}
      <p class="row">
        {bribe(from, gives)}
        {bribe(to, asks)}
      </p>
      {cancelling && (
        <p>
          <FactionName id={cancelling} /> would cancel this deal.
        </p>
      )}
      {party && (
        <div class="row">
          {toYou && reply("accept-deal", "Accept", "primary")}
          {!struck && reply("drop-deal-offer", toYou ? "Decline" : "Withdraw")}
          {struck &&
            cancelling !== view.you &&
            reply("cancel-deal", cancelling ? "Agree to cancel" : "Ask to cancel", "quiet")}
          <span class="hint">
            <RichText text={grounds} />
          </span>
        </div>
      )}
      {party && toYou && !offerOf("accept-deal") && (
        <p class="hint">
          {offerOf("drop-deal-offer")
            ? "You cannot pay this, or no bribe may pass between you now."
            : "You can answer once the game waits for an ordinary decision."}
        </p>
      )}
    </article>
  );
}

/**
 * Points to an offer that may lie beneath a long decision. The offer does not scroll into sight by itself, since its
 * Accept could then land under a finger.
 */
export function OfferSign({ view }: { view: View }) {
  const { factions } = useAtlas();
  const offer = view.deals.find(({ to, struck }) => !struck && to === view.you);
  if (!offer || view.over) return null;
  const show = () => document.querySelector(".slip.incoming")?.scrollIntoView({ block: "nearest" });
  return (
    <button
      type="button"
      class="offer-sign"
      aria-label={`Show the offer from ${nameIn(factions, offer.from)}`}
      onClick={show}
    >
      <Emblem faction={offer.from} /> Offer
    </button>
  );
}
