import "./seats.css";
import type { ComponentChildren } from "preact";
import type { ForceCount, Rich, Seat, View } from "../../server/game";
import { LeaderDisc } from "../art/LeaderDisc";
import { nameIn, placeName } from "../atlas";
import { useAtlas } from "../context";
import { spicePath } from "../map/shapes";
import { RichText } from "../text/RichText";
import { CardFan } from "./Card";
import { leadersOf } from "./leaders";

export function Spice({ amount }: { amount?: number }) {
  if (amount === undefined) return null;
  return (
    <b class="spice-amount">
      <svg class="emblem" viewBox="-11 -11 22 22" aria-hidden="true">
        <path d={spicePath(10)} fill="currentColor" />
      </svg>{" "}
      {amount} <small>spice</small>
    </b>
  );
}

export function Fact({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div class="fact">
      <h4>{name}</h4>
      {children}
    </div>
  );
}

/** As much of a seat's hand, traitors and notes as this viewer may see. */
export function Secrets({ seat }: { seat: Seat }) {
  const { leaders } = useAtlas();
  return (
    <>
      <div class="holdings">
        {seat.hand && (seat.hand.length > 0 ? <CardFan ids={seat.hand} /> : <p class="hint">No cards in hand.</p>)}
        {!!seat.traitors?.length && (
          <Fact name="Traitors">
            <ul class="bare leaders traitors">
              {seat.traitors.map((id) => (
                <li key={id}>
                  <LeaderDisc id={id} />
                  <span>{nameIn(leaders, id)}</span>
                </li>
              ))}
            </ul>
          </Fact>
        )}
      </div>
      <Notes notes={seat.notes} />
    </>
  );
}

/** The cards and tokens in front of a seat, and what each does. */
export function Badges({ seat }: { seat: Seat }) {
  return seat.badges.map(({ label, about }, index) => (
    <p key={index} class="note badge">
      <b>
        <RichText text={label} />
      </b>{" "}
      <RichText text={about} />
    </p>
  ));
}

function Notes({ notes }: { notes: Rich[] }) {
  return notes.map((note, index) => (
    <p key={index} class="note">
      <RichText text={note} />
    </p>
  ));
}

export function Leaders({ seat, view }: { seat: Seat; view: View }) {
  const leaders = leadersOf(useAtlas(), view, seat);
  const fates = [...new Set(leaders.map(({ remarks }) => remarks))].filter(Boolean).map((fate) => {
    const names = leaders.filter(({ remarks }) => remarks === fate).map(({ name }) => name);
    return `${names.join(", ")}: ${fate}.`;
  });
  return (
    <Fact name="Leaders">
      <ul class="bare leaders">
        {leaders.map(({ id, name, lost }) => (
          <li key={id} class={lost ? "lost" : undefined}>
            <LeaderDisc id={id} fallen={lost} />
            <span>{name}</span>
          </li>
        ))}
      </ul>
      {fates.length > 0 && <p class="hint fates">{fates.join(" ")}</p>}
    </Fact>
  );
}

/** The map's pieces in words, which is also how a screen reader gets them. */
export function Positions({ faction, board }: { faction: string; board: View["board"] }) {
  const atlas = useAtlas();
  const stacks = board.stacks.filter((stack) => stack.faction === faction);
  const markers = [...board.markers, ...board.tokens.map((token) => ({ ...token, location: token.at }))].filter(
    (marker) => marker.faction === faction,
  );
  if (stacks.length + markers.length === 0) return null;
  return (
    <Fact name="On the board">
      {stacks.map(({ location, kind, count }, index) => (
        <p key={index}>
          {placeName(atlas, board, location)}: {nameIn(atlas.forces, kind)} × {count}
        </p>
      ))}
      {markers.map(({ location, label }, index) => (
        <p key={index}>
          {placeName(atlas, board, location)}: <RichText text={label} />
        </p>
      ))}
    </Fact>
  );
}

/** A total, and the elites among it. */
export function ForceTotal({ counts }: { counts: ForceCount[] }) {
  const { forces } = useAtlas();
  const sum = (some: ForceCount[]) => some.reduce((total, { count }) => total + count, 0);
  const elites = sum(counts.filter(({ kind }) => forces.get(kind)?.elite));
  return (
    <b title={counts.map(({ kind, count }) => `${nameIn(forces, kind)} × ${count}`).join(", ")}>
      {sum(counts)}
      {elites > 0 && <small> ({elites}★)</small>}
    </b>
  );
}
