import type { View } from "../../server/game";
import { RichText } from "../text/RichText";

export function Piles({ piles }: { piles: View["piles"] }) {
  if (piles.length === 0) return null;
  return (
    <section class="panel piles">
      <h2>Decks and piles</h2>
      {piles.map(({ id, name, count, cards }) => {
        const heading = (
          <>
            <RichText text={name} inert /> <b>{count}</b>
          </>
        );
        return cards[0] ? (
          <details key={id}>
            <summary>
              {heading}
              <small>
                <RichText text={cards[0]} inert />
              </small>
            </summary>
            <ol>
              {cards.map((face, index) => (
                <li key={index}>
                  <RichText text={face} />
                </li>
              ))}
            </ol>
          </details>
        ) : (
          <p key={id}>{heading}</p>
        );
      })}
    </section>
  );
}
