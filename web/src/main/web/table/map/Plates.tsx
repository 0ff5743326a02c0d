import type { Place, View } from "../../server/game";
import { useAtlas } from "../context";
import { liveryOf } from "../text/Emblem";
import { plain } from "../text/plain";
import { type Box, beside, type Placed, piecesIn } from "./arrangement";
import { PITCH, PieceShape, UNIT } from "./Pieces";
import { at } from "./shapes";
import { type Targets, targetAt } from "./targets";

/** In the units of a piece. */
const TEXT = { line: 9.5, letter: 4.7, longest: 14, padding: 3.5 };

interface Props {
  view: View;
  placed: Placed[];
  radius: number;
  targets?: Targets;
}

/** Places that stand on the map: a plate with the name and the forces, tied to a pin in the anchor. */
export function Plates({ view, placed, radius, targets }: Props) {
  const atlas = useAtlas();
  const scale = radius / UNIT;
  const [left, top, across, down] = atlas.layout["view-box"];
  const taken: Box[] = [
    ...placed.map(({ point, radius }) => ({ centre: point, width: 2.6 * radius, height: 2.6 * radius })),
    ...atlas.layout.territories
      .filter(({ id }) => atlas.territories.get(id)?.terrain === "stronghold")
      .map(({ label }) => ({ centre: label.at, width: 6 * label.size, height: 4 * label.size })),
    // The corner buttons and the zoom lie over the map.
    ...[top, top + down].map((y): Box => ({ centre: [left + across, y], width: 0.3 * across, height: 0.45 * down })),
    // A name may be turned any way, so only its middle is kept clear.
    ...atlas.layout.territories.map(({ label }) => ({
      centre: label.at,
      width: 4 * label.size,
      height: 2 * label.size,
    })),
  ];
  return placed.map(({ piece, point }) => {
    if (!("pin" in piece)) return null;
    const { id, faction, stronghold } = piece.pin;
    const { lines, pieces, width, height } = contentsOf(piece.pin, view.board);
    const box = beside(point, width * scale, height * scale, taken, atlas.layout);
    taken.push(box);
    const frame = { x: -width / 2, y: -height / 2, width, height, rx: 4 };
    const target = targetAt(targets, id);
    const contested = view.scenes.some(({ territory }) => territory === id);
    return (
      <g key={id} class={`plate ${targets && !target ? "dim" : ""}`}>
        <path class="tether" d={`M${point}L${box.centre}`} />
        <g transform={`${at(box.centre)} scale(${scale})`}>
          <rect
            {...frame}
            class={stronghold ? "ground stronghold" : "ground"}
            stroke={faction ? liveryOf(atlas, faction).color : "#e9c06f"}
            data-place={id}
          />
          {contested && <rect {...frame} class="contested" />}
          {target?.chosen && <rect {...frame} class="chosen" />}
          {lines.map((line, index) => (
            <text key={index} class="plate-name" y={frame.y + TEXT.padding + (index + 0.5) * TEXT.line}>
              {line}
            </text>
          ))}
          <g class="pieces">
            {pieces.map((each, index) => (
              <g key={index} transform={at([(index - (pieces.length - 1) / 2) * PITCH, (height - PITCH) / 2 - 1])}>
                <PieceShape piece={each} />
              </g>
            ))}
          </g>
          {target && (
            // biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for pointers; the form has the same options
            <rect {...frame} class="target" data-place={id} onClick={() => targets?.pick(target)} />
          )}
        </g>
      </g>
    );
  });
}

function contentsOf({ id, name }: Place, board: View["board"]) {
  const spice = board.spice.filter(({ location }) => location === id).map(({ amount }) => ({ spice: amount }));
  const pieces = [...piecesIn(board, id), ...spice];
  const lines = wrapped(plain(name));
  return {
    lines,
    pieces,
    width: 2 * TEXT.padding + Math.max(pieces.length * PITCH, ...lines.map((line) => line.length * TEXT.letter)),
    height: 2 * TEXT.padding + lines.length * TEXT.line + (pieces.length > 0 ? PITCH : 0),
  };
}

function wrapped(name: string): string[] {
  const lines: string[] = [];
  for (const word of name.split(" ")) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && joined.length <= TEXT.longest) lines.splice(-1, 1, joined);
    else lines.push(word);
  }
  return lines;
}
