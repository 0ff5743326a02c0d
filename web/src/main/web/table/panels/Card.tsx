import "./card.css";
import { nameIn } from "../atlas";
import { useSurroundings } from "../context";
import { plain } from "../text/plain";
import { RichText } from "../text/RichText";

/** A card face up, with its text. */
export function Card({ id }: { id: string }) {
  const { cards } = useSurroundings().atlas;
  const card = cards.get(id);
  return (
    <article class="card" data-kind={card?.kind}>
      <h3>{nameIn(cards, id)}</h3>
      {card && (
        <>
          <small>{plain(card.kindName)}</small>
          <p>
            <RichText text={card.text} />
          </p>
        </>
      )}
    </article>
  );
}

/** Cards by name and kind, small enough for a hand of eight. A click shows the text. */
export function CardFan({ ids }: { ids: string[] }) {
  const { atlas, showCard } = useSurroundings();
  return (
    <div class="card-fan">
      {ids.map((id, index) => {
        const card = atlas.cards.get(id);
        return (
          <button
            type="button"
            key={index}
            class="card"
            data-kind={card?.kind}
            title={card && plain(card.text)}
            onClick={() => showCard(id)}
          >
            <b>{nameIn(atlas.cards, id)}</b>
            {card && <small>{plain(card.kindName)}</small>}
          </button>
        );
      })}
    </div>
  );
}
