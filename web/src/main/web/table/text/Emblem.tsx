import { type Atlas, nameIn } from "../atlas";
import { useAtlas } from "../context";

const UNKNOWN = { color: "#777777", icon: "" };

/** A faction's colour and icon, with an ink that can be read on that colour. */
export function liveryOf(atlas: Atlas, faction: string) {
  const { color: given, icon } = atlas.factions.get(faction) ?? UNKNOWN;
  // The colour goes into styles, where other text could name an image or hide a piece.
  const color = /^#[0-9a-f]{6}$/i.test(given) ? given : UNKNOWN.color;
  const [red = 0, green = 0, blue = 0] = (color.match(/[0-9a-f]{2}/gi) ?? []).map((hex) => Number.parseInt(hex, 16));
  const light = 0.299 * red + 0.587 * green + 0.114 * blue > 145;
  return { color, icon, ink: light ? "#1d130a" : "#fffaf0" };
}

/** The emblem as SVG shapes, centred on the origin. */
export function EmblemShape({ faction, radius }: { faction: string; radius: number }) {
  const { color, icon, ink } = liveryOf(useAtlas(), faction);
  return (
    <g transform={`scale(${radius / 17})`}>
      <circle r="16" fill={color} stroke="#f1e5cf" stroke-opacity=".55" stroke-width="1.5" />
      <path d={icon} fill={ink} fill-rule="evenodd" transform="scale(.92) translate(-12 -12)" />
    </g>
  );
}

export function Emblem({ faction }: { faction: string }) {
  return (
    <svg class="emblem" viewBox="-17 -17 34 34" aria-hidden="true">
      <EmblemShape faction={faction} radius={17} />
    </svg>
  );
}

export function FactionName({ id, name }: { id: string; name?: string }) {
  const { factions } = useAtlas();
  return (
    <b class="faction-name">
      <Emblem faction={id} />
      {name ?? nameIn(factions, id)}
    </b>
  );
}
