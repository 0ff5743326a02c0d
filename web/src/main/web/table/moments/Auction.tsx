import "./auction.css";
import type { Scene, Seat, View } from "../../server/game";
import { counted } from "../../ui/words";
import { nameIn } from "../atlas";
import { useAtlas } from "../context";
import { CardBack, SmallCard } from "../panels/Card";
import { Emblem } from "../text/Emblem";
import { firstOf } from "../text/plain";
import { RichText } from "../text/RichText";

const SALES = ["bidding.sold", "bidding.taken"];

/** The lot and its bidders. It stays between two lots, so that the map beneath does not jump. */
export function Auction({ view }: { view: View }) {
  const lot = view.scenes.find(({ kind }) => kind === "lot");
  if (!lot && (view.phase !== "bidding" || view.over)) return null;
  const left = view.piles.find(({ id }) => id === "row")?.count ?? 0;
  const sale = view.chronicle.findLast(({ key }) => SALES.includes(key));
  const face = lot?.cards[0];
  return (
    <section class={lot ? "auction" : "auction idle"} aria-label="Auction">
      {face ? <SmallCard id={face} /> : <CardBack />}
      <header>
        <h3>{lot ? <RichText text={lot.title} /> : "No card is up"}</h3>
        <p class="hint">
          {sale?.turn === view.turn ? (
            <>
              Last sale: <RichText text={sale.text} />
            </>
          ) : (
            left > 0 && `${counted(left, "card")} in the row`
          )}
        </p>
      </header>
      <ol class="bare bidders">
        {view.seats.map((seat) => (
          <Bidder key={seat.faction} seat={seat} lot={lot} view={view} />
        ))}
      </ol>
    </section>
  );
}

function Bidder({ seat: { faction, handSize }, lot, view }: { seat: Seat; lot?: Scene; view: View }) {
  const { factions } = useAtlas();
  const bid = lot?.rows.find((row) => row.faction === faction);
  const amount = bid && firstOf(bid.text, "number");
  const up = !!lot && !view.awaiting?.window && !!view.awaiting?.seats.includes(faction);
  return (
    <li class={amount ? "leads" : up ? "up" : undefined} data-faction={faction} title={nameIn(factions, faction)}>
      <span>
        <Emblem faction={faction} />
        <span class="unseen">{nameIn(factions, faction)}</span>
        {amount && <b key={amount}>{amount}</b>}
      </span>
      <small>
        {amount ? "leads" : bid ? "sealed" : up ? "to act" : handSize !== undefined && counted(handSize, "card")}
      </small>
    </li>
  );
}
