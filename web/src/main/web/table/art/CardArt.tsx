import { starPath } from "../map/shapes";

const SHIELD = "M0-9.5 8-6.5V-.5C8 3.5 5 7 0 9.5-5 7-8 3.5-8-.5v-6Z";

/** By the kind of card, or else by the first word of the kind. Each is centred on the origin. */
const GLYPHS: Record<string, string> = {
  "weapon-projectile": "M9-9C8.5-3 5 2-1 4.5L-4.5 1C1-1.5 5-4.5 9-9ZM-6.5-.5.5 6.5M-3 3-8.5 8.5",
  "weapon-poison": "M0-10C4-4.5 6.5-1 6.5 2.5a6.5 6.5 0 0 1-13 0C-6.5-1-4-4.5 0-10ZM-2.5 0l5 5m0-5-5 5",
  weapon: "M2.5-10-7 2h6l-1.5 8L7-2H1Z",
  "defense-projectile": `${SHIELD}M0-5.5v11M-4.5-1.5h9`,
  "defense-poison": `${SHIELD}M0-5C2-2.2 3-.8 3 1a3 3 0 0 1-6 0c0-1.8 1-3.2 3-6Z`,
  defense: SHIELD + starPath(4, 5, 1.8),
  leader: "M0-10C5-8 6-3 5 1l4 8H-9l4-8C-6-3-5-8 0-10ZM-2.5-3.5h5",
  worthless: "M-4-9h8M-3-9c0 4-5 5-5 10 0 4 3 8 8 8s8-4 8-8c0-5-5-6-5-10M1-2-1 1l2.5 2L0 6",
};

function hashOf(id: string): number {
  return [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 7);
}

/** A sign of its own for a card whose kind says nothing about it. */
function sigil(hash: number): string {
  const eye = 1.5 + ((hash >> 7) % 3);
  const ring = `M${-eye} 0a${eye} ${eye} 0 1 0 ${2 * eye} 0a${eye} ${eye} 0 1 0 ${-2 * eye} 0`;
  return starPath(3 + (hash % 7), 10.5, 4.8 + ((hash >> 4) % 3) * 1.3) + ring;
}

/** A desert under the sign of the card's kind. The id shapes the dunes, so any bundle's card has a picture. */
export function CardArt({ id, kind = "" }: { id: string; kind?: string }) {
  const hash = hashOf(id);
  const pick = (shift: number, range: number) => (hash >>> shift) % range;
  const glyph = GLYPHS[kind] ?? GLYPHS[kind.split("-")[0] ?? ""] ?? sigil(hash >>> 1);
  return (
    <svg class="card-art" data-kind={kind} viewBox="0 0 60 42" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <circle cx={pick(2, 2) ? 8 + pick(3, 5) : 52 - pick(3, 5)} cy={8 + pick(5, 8)} r={2 + pick(8, 3)} class="moon" />
      <path d={`M0 ${26 + pick(9, 7)}Q${10 + pick(12, 20)} 21 32 30T60 ${25 + pick(15, 8)}V42H0Z`} class="dune" />
      <path d={`M0 ${33 + pick(18, 5)}Q${20 + pick(21, 20)} 42 44 34T60 35V42H0Z`} class="dune" />
      <path d={glyph} transform="translate(30 20) scale(1.3)" class="glyph" />
    </svg>
  );
}
