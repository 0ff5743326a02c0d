import type { Marker, Stack, View } from "../../server/game";
import { useAtlas } from "../context";
import { EmblemShape, liveryOf } from "../text/Emblem";
import { place } from "./placement";
import { at, spicePath, starPath } from "./shapes";

/** Every piece is drawn at this radius, and then scaled. */
const UNIT = 10;

type Piece = { spice: number } | Stack | Marker;

/** Forces, markers and spice, each as near to `radius` as its location has room for. */
export function Pieces({ board, radius }: { board: View["board"]; radius: number }) {
  const { layout } = useAtlas();
  return layout.locations.map(({ id, slots, spice: site }) => {
    const amount = board.spice.find(({ location }) => location === id)?.amount;
    const pieces: Piece[] = [...board.stacks, ...board.markers].filter(({ location }) => location === id);
    if (amount && !site) pieces.push({ spice: amount });
    if (!amount && pieces.length === 0) return null;
    const placed = place(slots, pieces.length, amount && site ? [site] : [], layout["token-radius"], radius);
    return (
      <g key={id} class="pieces">
        {!!amount && site && (
          <g transform={`${at(site)} scale(${placed.radius / UNIT})`}>
            <SpicePile amount={amount} />
          </g>
        )}
        {placed.points.map((point, index) => (
          <g key={index} transform={`${at(point)} scale(${placed.radius / UNIT})`}>
            {draw(pieces[index])}
          </g>
        ))}
      </g>
    );
  });
}

function draw(piece?: Piece) {
  if (!piece) return null;
  if ("spice" in piece) return <SpicePile amount={piece.spice} />;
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
      <g transform="translate(-8 -8)">
        <EmblemShape faction={faction} radius={4.8} />
      </g>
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
    </g>
  );
}
