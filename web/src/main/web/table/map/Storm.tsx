import { useRef } from "preact/hooks";
import type { View } from "../../server/game";
import { useAtlas } from "../context";
import { EmblemShape } from "../text/Emblem";
import { alongTrack, at } from "./shapes";

export function Storm({ sector }: { sector: number }) {
  const { layout } = useAtlas();
  const shape = layout.sectors.find((each) => each.sector === sector);
  const path = useRef({ from: sector, to: sector });
  if (path.current.to !== sector) path.current = { from: path.current.to, to: sector };
  if (!shape) return null;
  const count = layout.sectors.length;
  const swept = (((sector - path.current.from + count) % count) * 360) / count;
  const [x, y] = layout.centre;
  return (
    <g key={sector} class="storm" style={{ "--swept": `${swept}deg`, transformOrigin: `${x}px ${y}px` }}>
      <pattern id="gusts" width="34" height="16" patternUnits="userSpaceOnUse">
        <path d="M2 5q9-6 18 0M17 13q8 5 15-1" class="gust" />
      </pattern>
      <path d={shape.path} class="storm-cloud" />
      <path d={shape.path} fill="url(#gusts)" />
      <text class="sector-number" transform={at(shape.number)}>
        {sector}
      </text>
      <path
        class="storm-arrow"
        d="M24-9 33 0 24 9M38-9 47 0 38 9M52-9 61 0 52 9"
        transform={`${at(shape.marker)} rotate(${alongTrack(layout.centre, shape.marker)})`}
      />
    </g>
  );
}

export function PlayerCircles({ view, radius }: { view: View; radius: number }) {
  const { layout } = useAtlas();
  return view.seats.map(({ faction, circle }) => {
    const shape = layout.sectors.find(({ sector }) => sector === circle);
    return (
      shape && (
        <g key={faction} class="player-circle" transform={at(shape.marker)}>
          {view.awaiting?.seats.includes(faction) && <circle r={radius + 2} class="awaited-ring" />}
          <EmblemShape faction={faction} radius={radius} />
        </g>
      )
    );
  });
}
