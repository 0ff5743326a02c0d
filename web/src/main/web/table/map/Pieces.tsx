import type { Marker, Stack, Token } from "../../server/game";
import { useAtlas } from "../context";
import { EmblemShape, liveryOf } from "../text/Emblem";
import type { Piece, Placed } from "./arrangement";
import { at, spicePath, starPath } from "./shapes";

/** Every piece is drawn at this radius, and then scaled. */
export const UNIT = 10;
/** The room that a piece takes in a row. */
export const PITCH = 25;

export function Pieces({ placed }: { placed: Placed[] }) {
  return [...new Set(placed.map(({ location }) => location))].map((id) => (
    <g key={id} class="pieces">
      {placed
        .filter(({ location }) => location === id)
        .map(({ piece, point, radius }, index) => (
          <g key={index} transform={`${at(point)} scale(${radius / UNIT})`}>
            <PieceShape piece={piece} />
          </g>
        ))}
    </g>
  ));
}

export function PieceShape({ piece }: { piece: Piece }) {
  if ("spice" in piece) return <SpicePile amount={piece.spice} />;
  if ("pin" in piece) return <circle r="4" class="pin" />;
  if ("symbol" in piece) return <TokenTile token={piece} />;
  return "count" in piece ? <ForceStack stack={piece} /> : <MarkerTile marker={piece} />;
}

function SpicePile({ amount }: { amount: number }) {
  return (
    <g class="spice-pile">
      <path d={spicePath(11.5)} />
      <text>{amount}</text>
    </g>
  );
}

/** A disc in the faction's colour. Forces that do not fight are hollow, and elites wear a star. */
function ForceStack({ stack: { faction, count, elite, passive } }: { stack: Stack }) {
  const { color, ink } = liveryOf(useAtlas(), faction);
  return (
    <g class="force">
      <circle r={UNIT} cy="1.4" class="shadow" />
      <circle r={UNIT} fill={color} class="edge" />
      {passive && <circle r="7.4" fill="#fffaf0" />}
      <text fill={passive ? "#1d130a" : ink}>{count}</text>
      <Owner faction={faction} />
      {elite && <path class="elite" d={starPath(5, 5.5, 2.4)} transform="translate(8 -8)" />}
    </g>
  );
}

/** A diamond, so that nobody takes it for a force. */
function MarkerTile({ marker: { faction, face } }: { marker: Marker }) {
  const { color, ink } = liveryOf(useAtlas(), faction);
  return (
    <g class="marker">
      <path d="M0-13 13 0 0 13-13 0Z" transform="translate(0 1.4)" class="shadow" />
      <path d="M0-13 13 0 0 13-13 0Z" fill={color} class="edge" />
      <path d="M0-10.3 10.3 0 0 10.3-10.3 0Z" fill="none" stroke={ink} stroke-width=".6" />
      <text fill={ink}>{face?.slice(0, 2) ?? "?"}</text>
      <Owner faction={faction} />
    </g>
  );
}

/** A square, since it neither fights nor counts as a force. */
function TokenTile({ token: { faction, symbol } }: { token: Token }) {
  const { color, ink } = liveryOf(useAtlas(), faction ?? "");
  return (
    <g class="token">
      <rect x="-8.5" y="-7.1" width="17" height="17" rx="2.5" class="shadow" />
      <rect x="-8.5" y="-8.5" width="17" height="17" rx="2.5" fill={color} class="edge" />
      <text fill={ink}>{symbol}</text>
      {faction && <Owner faction={faction} />}
    </g>
  );
}

/** The emblem, so that a piece's owner can be told without its colour. */
function Owner({ faction }: { faction: string }) {
  return (
    <g class="owner" transform="translate(-8.5 -8.5)">
      <EmblemShape faction={faction} radius={5.8} />
    </g>
  );
}
