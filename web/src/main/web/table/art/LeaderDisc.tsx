import "./art.css";
import { useAtlas } from "../context";
import { liveryOf } from "../text/Emblem";

/** A leader's disc: its faction's colour and emblem, and its printed strength. */
export function LeaderDisc({ id, fallen }: { id: string; fallen?: boolean }) {
  const atlas = useAtlas();
  const leader = atlas.leaders.get(id);
  const { color, icon, ink } = liveryOf(atlas, leader?.faction ?? "");
  return (
    <svg
      class={fallen ? "disc fallen" : "disc"}
      viewBox="-21 -21 42 42"
      role="img"
      aria-label={`Strength ${leader?.strength ?? 0}`}
    >
      <circle r="20" class="disc-rim" />
      <circle r="18.2" class="disc-milling" />
      <circle r="16.2" fill={color} />
      <path d={icon} fill={ink} fill-rule="evenodd" transform="translate(-9.6 -14) scale(.8)" />
      <path d="M-15.4 5H15.4A16.2 16.2 0 0 1-15.4 5Z" class="disc-foot" />
      <circle r="7.5" cy="11.5" class="disc-seal" />
      <text y="12">{leader?.strength ?? 0}</text>
      {fallen && <path d="M-15-15 15 15" class="disc-strike" />}
    </svg>
  );
}
