import { useMemo } from "preact/hooks";
import type { Atlas } from "../atlas";
import { useAtlas } from "../context";
import { alongTrack, at, spicePath } from "./shapes";

/** The part of the map that never changes. It is built once, so that a push does not redraw it. */
export function Terrain() {
  const atlas = useAtlas();
  return useMemo(() => drawTerrain(atlas), [atlas]);
}

export function Labels() {
  const atlas = useAtlas();
  return useMemo(() => drawLabels(atlas), [atlas]);
}

function drawTerrain(atlas: Atlas) {
  const { layout, territories } = atlas;
  const [cx, cy] = layout.centre;
  const tones = sandTones(atlas);
  const terrainOf = (id: string) => territories.get(id)?.terrain;
  const raised = layout.territories.filter(({ id }) => terrainOf(id) !== "sand");
  return (
    <g>
      <defs>
        <pattern id="ripples" width="46" height="13" patternUnits="userSpaceOnUse" patternTransform="rotate(-18)">
          <path d="M0 6.5q11.5-6 23 0t23 0" class="ripple" />
        </pattern>
        <pattern id="strata" width="7" height="7" patternUnits="userSpaceOnUse" patternTransform="rotate(35)">
          <path d="M0 3h7" class="stratum" />
        </pattern>
        <radialGradient id="dusk">
          <stop offset=".55" stop-color="#8a3d14" stop-opacity="0" />
          <stop offset="1" stop-color="#8a3d14" stop-opacity=".24" />
        </radialGradient>
      </defs>
      <circle class="track" cx={cx} cy={cy} r={layout["ring-radius"]} />
      {layout.territories.map(({ id, path }) => (
        <path key={id} d={path} class={`land tone-${tones.get(id)} ${territories.get(id)?.sheltered ? "lee" : ""}`} />
      ))}
      <circle cx={cx} cy={cy} r={layout["map-radius"]} fill="url(#ripples)" />
      {raised.map(({ id, path }) => (
        <g key={id}>
          <path d={path} class={`land ${terrainOf(id)}`} />
          {terrainOf(id) === "rock" && <path d={path} fill="url(#strata)" />}
        </g>
      ))}
      <circle cx={cx} cy={cy} r={layout["map-radius"]} fill="url(#dusk)" />
      {layout.sectors.map(({ sector, path }) => (
        <path key={sector} d={path} class="sector-line" />
      ))}
      {layout.territories.map(({ id, path }) => (
        <path key={id} d={path} class="border" />
      ))}
      {raised.map(({ id, path }) => terrainOf(id) === "stronghold" && <path key={id} d={path} class="rampart" />)}
      <circle class="rim" cx={cx} cy={cy} r={layout["map-radius"]} />
      {layout.sectors.map(({ sector, number, marker }) => (
        <g key={sector}>
          <text class="sector-number" transform={at(number)}>
            {sector}
          </text>
          <path
            class="wind"
            d="M-3-6 3 0-3 6"
            transform={`${at(marker)} rotate(${alongTrack(layout.centre, marker)})`}
          />
        </g>
      ))}
      {layout.locations.map(
        ({ id, spice }) => spice && <path key={id} class="spice-site" d={spicePath(7)} transform={at(spice)} />,
      )}
    </g>
  );
}

function drawLabels({ layout, territories }: Atlas) {
  return (
    <g class="labels">
      {layout.territories.map(({ id, label }) => (
        <text
          key={id}
          class={`on-${territories.get(id)?.terrain}`}
          font-size={label.size * 1.12}
          transform={`${at(label.at)} rotate(${label.rotate})`}
        >
          {label.lines.map((line, index) => (
            <tspan key={line} x="0" y={(index - (label.lines.length - 1) / 2) * label.size * 1.1}>
              {line}
            </tspan>
          ))}
        </text>
      ))}
    </g>
  );
}

/** Gives neighbouring sand territories different tones. */
function sandTones({ territories, locations }: Atlas): Map<string, number> {
  const tones = new Map<string, number>();
  for (const { id, terrain } of territories.values()) {
    if (terrain !== "sand") continue;
    const taken = [...locations.values()]
      .filter(({ territory }) => territory === id)
      .flatMap(({ adjacent }) => adjacent.map((other) => tones.get(locations.get(other)?.territory ?? "")));
    tones.set(id, [0, 1, 2].find((tone) => !taken.includes(tone)) ?? 3);
  }
  return tones;
}
