import "./map-pane.css";
import "./map.css";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { View } from "../../server/game";
import { placeName } from "../atlas";
import { useAtlas } from "../context";
import { Auction } from "../moments/Auction";
import { RichText } from "../text/RichText";
import { arrange } from "./arrangement";
import { Inspector } from "./Inspector";
import { Motion } from "./Motion";
import { OffMap } from "./OffMap";
import { Pieces } from "./Pieces";
import { HitAreas, LitTargets, Outlines, TargetCounts } from "./Places";
import { Plates } from "./Plates";
import { Route } from "./Route";
import { PlayerCircles, Storm } from "./Storm";
import { Labels, Terrain } from "./Terrain";
import { reasonAgainst, type Targets } from "./targets";
import { useZoom } from "./useZoom";

/** Pieces aim for this radius on screen, within limits in map units. */
const PIECE = { pixels: 12, least: 13, most: 23 };
/** Room around the drawing for the player circles. */
const MARGIN = 12;

interface Props {
  view: View;
  targets?: Targets;
  /** Buttons for the corner. */
  children?: ComponentChildren;
}

export function MapPane({ view, targets, children }: Props) {
  const atlas = useAtlas();
  const { frame, size, zoom, canZoomIn, canZoomOut } = useZoom();
  const [inspected, inspect] = useState<string>();
  const [tried, setTried] = useState<{ place: string; field: string }>();
  const { board } = view;
  const refusal = tried && tried.field === targets?.label && reasonAgainst(targets, tried.place);
  const [left, top, width, height] = atlas.layout["view-box"];
  const radius = Math.min(PIECE.most, Math.max(PIECE.least, (PIECE.pixels * width) / size));
  const placed = useMemo(() => arrange(board, atlas.layout, radius), [board, atlas, radius]);

  function territoryUnder({ target }: PointerEvent): string | undefined {
    const place = (target instanceof SVGElement && target.dataset.place) || undefined;
    return place && (atlas.locations.get(place)?.territory ?? place);
  }

  function hover(event: PointerEvent) {
    if (event.pointerType === "mouse") inspect(event.type === "pointerleave" ? undefined : territoryUnder(event));
  }

  // A finger cannot hover, so a tap inspects, unless it picks a target.
  function tap(event: PointerEvent) {
    const { target } = event;
    const place = target instanceof SVGElement && !target.matches(".target") && target.dataset.place;
    setTried(place && targets ? { place, field: targets.label } : undefined);
    if (event.pointerType === "mouse") return;
    const tapped = territoryUnder(event);
    inspect(!place || tapped === inspected ? undefined : tapped);
  }

  const spice = board.spice.map(({ location, amount }) => `${amount} spice in ${placeName(atlas, board, location)}.`);
  return (
    <section class="map-pane" aria-label="Map">
      <Auction view={view} />
      <div class="map-stage">
        <div ref={frame} class={canZoomOut ? "map-frame zoomed" : "map-frame"}>
          <svg
            class="map"
            width={size}
            height={size}
            viewBox={`${left - MARGIN} ${top - MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`}
            role="img"
            aria-label={`The storm is in sector ${board.storm}. ${spice.join(" ")} Each faction's entry lists its forces.`}
            onPointerOver={hover}
            onPointerLeave={hover}
            onPointerUp={tap}
          >
            <Terrain />
            <Outlines kind="exposed" territories={board.exposed} />
            <Storm sector={board.storm} />
            <HitAreas />
            {targets && <LitTargets targets={targets} />}
            <Outlines kind="contested" territories={view.scenes.map((scene) => scene.territory)} />
            <Outlines kind="inspected" territories={[inspected]} />
            <Labels />
            <Pieces placed={placed} />
            <Plates view={view} placed={placed} radius={radius} targets={targets} />
            {targets && <TargetCounts targets={targets} radius={radius} />}
            {targets && <Route targets={targets} view={view} radius={radius} />}
            <Motion view={view} radius={radius} />
            <PlayerCircles view={view} radius={Math.max(22, radius * 1.2)} />
          </svg>
        </div>
        {targets && (
          <p class="map-hint">
            <b>{targets.label}:</b> pick a lit place
          </p>
        )}
        {refusal && (
          <p class="refusal" role="status">
            <b>{placeName(atlas, board, tried.place)}</b>: <RichText text={refusal} />
          </p>
        )}
        {inspected && <Inspector id={inspected} board={board} />}
        <div class="map-corner">{children}</div>
        <div class="map-zoom">
          <button type="button" aria-label="Zoom out" disabled={!canZoomOut} onClick={() => zoom(-1)}>
            −
          </button>
          <button type="button" aria-label="Zoom in" disabled={!canZoomIn} onClick={() => zoom(1)}>
            +
          </button>
        </div>
      </div>
      <OffMap view={view} targets={targets} />
    </section>
  );
}
