import { useAtlas } from "../context";
import { at } from "./shapes";
import type { Target, Targets } from "./targets";

/** Up to this many targets get a bold outline. More would bury the territories' borders. */
const FEW = 16;

function useShapeOf() {
  const { locationShapes, territoryShapes } = useAtlas();
  return ({ kind, id }: Pick<Target, "kind" | "id">) =>
    (kind === "location" ? locationShapes : territoryShapes).get(id);
}

/** Dims the map and lights the places that the open form accepts. The form's own list serves the keyboard. */
export function LitTargets({ targets }: { targets: Targets }) {
  const { layout } = useAtlas();
  const shapeOf = useShapeOf();
  const [x, y] = layout.centre;
  const r = layout["map-radius"];
  const disc = `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
  const printed = targets.places.filter(shapeOf);
  const few = printed.length <= FEW;
  return (
    <g class={few ? "few" : undefined}>
      <path class="unlit" d={disc + printed.map((target) => shapeOf(target)?.path).join("")} />
      {printed.map((target) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: a shortcut for pointers; the form has the same options
        <path
          key={`${target.kind} ${target.id}`}
          class="target"
          data-place={target.id}
          d={shapeOf(target)?.path}
          onClick={() => targets.pick(target)}
        />
      ))}
      <pattern id="bars" width="12" height="12" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path d="M6 0v12" class="hatch" />
      </pattern>
      {targets.closed.map((place) => (
        <path key={place.id} class="barred" data-place={place.id} d={shapeOf(place)?.path} fill="url(#bars)" />
      ))}
      {!few && <Outlines kind="border" territories={layout.territories.map(({ id }) => id)} />}
      {printed.map((target) => target.chosen && <path key={target.id} class="chosen" d={shapeOf(target)?.path} />)}
    </g>
  );
}

/** How many pieces an allocation has put on each place so far. */
export function TargetCounts({ targets, radius }: { targets: Targets; radius: number }) {
  const shapeOf = useShapeOf();
  return targets.places.map((target) => {
    const shape = target.count > 0 && shapeOf(target);
    if (!shape) return null;
    const point = "slots" in shape ? (shape.slots.at(-1) ?? shape.anchor) : shape.label.at;
    return (
      <g key={target.id} class="target-count" transform={`${at(point)} scale(${radius / 10})`}>
        <rect x="-10" y="-8" width="20" height="16" rx="4" />
        <text>{target.count}</text>
      </g>
    );
  });
}

/** Invisible shapes that tell which location a pointer is on. */
export function HitAreas() {
  const { layout } = useAtlas();
  return layout.locations.map(({ id, path }) => <path key={id} class="hit-area" data-place={id} d={path} />);
}

export function Outlines({ territories, kind }: { territories: (string | undefined)[]; kind: string }) {
  const { territoryShapes } = useAtlas();
  return territories.map((id, index) => id && <path key={index} class={kind} d={territoryShapes.get(id)?.path} />);
}
