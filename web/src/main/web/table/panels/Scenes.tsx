import "./scenes.css";
import type { Scene } from "../../server/game";
import { FactionName } from "../text/Emblem";
import { RichText } from "../text/RichText";
import { CardFan } from "./Card";

/** What is under way: a turn, a battle, an offer. A lot has the auction strip instead. */
export function Scenes({ scenes }: { scenes: Scene[] }) {
  return scenes
    .filter(({ kind }) => kind !== "lot")
    .map(({ kind, title, cards, rows }, index) => (
      <section key={`${kind} ${index}`} class="panel scene" data-kind={kind}>
        <header class="row spread">
          <h3>
            <RichText text={title} />
          </h3>
          {kind !== "battle" && cards.length > 0 && <CardFan ids={cards} />}
        </header>
        {rows.map(({ faction, text }, row) => (
          <p key={row}>
            {faction && <FactionName id={faction} />}
            <span>
              <RichText text={text} />
            </span>
          </p>
        ))}
      </section>
    ));
}
