import "../art/art.css";
import "./card.css";
import { CardArt } from "../art/CardArt";
import { nameIn } from "../atlas";
import { useSurroundings } from "../context";
import { starPath } from "../map/shapes";
import { plain } from "../text/plain";
import { RichText } from "../text/RichText";

/** A card face up, with its text. */
export function Card({ id }: { id: string }) {
  const { cards } = useSurroundings().atlas;
  const card = cards.get(id);
  return (
    <div class="card whole" data-kind={card?.kind}>
      <CardArt id={id} kind={card?.kind} />
      <h3>{nameIn(cards, id)}</h3>
      {card && (
        <>
          <small>{plain(card.kindName)}</small>
          <small>{card.copies} in the game</small>
          <p>
            <RichText text={card.text} />
          </p>
        </>
      )}
    </div>
  );
}

/** A card by name and kind, small enough for a hand of eight. A click shows the text. */
export function SmallCard({ id }: { id: string }) {
  const { atlas, showCard } = useSurroundings();
  const card = atlas.cards.get(id);
  const name = nameIn(atlas.cards, id);
  return (
    <button
      type="button"
      class="card small"
      style={{ "--letters": Math.max(...name.split(" ").map((word) => word.length)) }}
      data-kind={card?.kind}
      title={card && plain(card.text)}
      onClick={() => showCard(id)}
    >
      <CardArt id={id} kind={card?.kind} />
      <b>{name}</b>
      {card && <small>{plain(card.kindName)}</small>}
    </button>
  );
}

export function CardFan({ ids }: { ids: string[] }) {
  return (
    <div class="card-fan">
      {ids.map((id, index) => (
        <SmallCard key={index} id={id} />
      ))}
    </div>
  );
}

export function CardBack() {
  return (
    <svg class="card-back" viewBox="-20 -28 40 56" role="img" aria-label="A card face down">
      <rect x="-17" y="-25" width="34" height="50" rx="2" />
      <circle r="11" />
      <path d={starPath(8, 10, 4)} />
    </svg>
  );
}
