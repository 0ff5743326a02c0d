import "./seen.css";
import { useState } from "preact/hooks";
import type { View } from "../../server/game";
import { Dialog } from "../../ui/Dialog";
import { CardArt } from "../art/CardArt";
import { LeaderDisc } from "../art/LeaderDisc";
import { useAtlas } from "../context";
import { CardFan } from "../panels/Card";
import { FactionName } from "../text/Emblem";
import { RichText } from "../text/RichText";
import { lastSeenInHands, type Sighting, sightingsIn } from "./sightings";

const when = (turn = 0) => (turn === 0 ? "setup" : `turn ${turn}`);

/** The record of every card that this viewer has seen. It is read from the viewer's own chronicle. */
export function SeenCards({ view }: { view: View }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        Cards seen
      </button>
      {open && (
        <Dialog title="Cards seen" wide onClose={() => setOpen(false)}>
          <Record view={view} />
        </Dialog>
      )}
    </>
  );
}

function Record({ view }: { view: View }) {
  const { catalog } = useAtlas();
  const sightings = sightingsIn(view.chronicle, catalog.hearsay);
  const hands = lastSeenInHands(view.chronicle);
  const others = view.seats.filter(({ faction }) => faction !== view.you && hands.get(faction)?.length);
  const unseen = catalog.cards.filter(
    ({ id }) => !sightings.some(({ piece }) => piece.kind === "card" && piece.id === id),
  );
  return (
    <>
      <h3>Last seen in other hands</h3>
      <p class="hint">
        {others.length > 0
          ? "Bought, kept or shown, and not seen to go since. A card that left face down is still listed."
          : "You know of no card in another hand."}
      </p>
      <div class="seen-hands">
        {others.map(({ faction }) => (
          <div key={faction} class="stack" data-faction={faction}>
            <FactionName id={faction} />
            <CardFan ids={hands.get(faction) ?? []} />
          </div>
        ))}
      </div>
      <h3>Every card you have seen</h3>
      <div class="sightings">
        {sightings.map((sighting) => (
          <Entry key={`${sighting.piece.kind} ${sighting.piece.id}`} sighting={sighting} />
        ))}
      </div>
      <h3>Not seen yet</h3>
      <p class="unseen-cards">
        <RichText text={unseen.flatMap(({ name }, index) => (index === 0 ? name : [", ", ...name]))} />
      </p>
    </>
  );
}

function Entry({ sighting: { piece, lines } }: { sighting: Sighting }) {
  const card = useAtlas().cards.get(piece.id);
  return (
    <details>
      <summary>
        {piece.kind === "card" ? <CardArt id={piece.id} kind={card?.kind} /> : <LeaderDisc id={piece.id} />}
        <b>{piece.name}</b>
        <span class="hint">
          {piece.kind === "traitor" && "traitor, "}
          {when(lines.at(-1)?.turn)}
        </span>
      </summary>
      {lines.map(({ n, turn, text }) => (
        <p key={n}>
          <span class="hint">{when(turn)}</span> <RichText text={text} />
        </p>
      ))}
    </details>
  );
}
