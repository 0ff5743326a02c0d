import type { Option, View } from "../../server/game";
import { useAtlas } from "../context";
import { leadersOf } from "../panels/leaders";
import { RichText } from "../text/RichText";
import { groundsOf } from "../text/Why";

/** Why a battle plan does not offer some of the seat's leaders. */
export function AbsentLeaders({ offered, view }: { offered: Option[]; view: View }) {
  const atlas = useAtlas();
  const seat = view.seats.find(({ faction }) => faction === view.you);
  const absent = (seat ? leadersOf(atlas, view, seat) : []).filter(
    ({ id, remarks }) => remarks && !offered.some((option) => option.id === id),
  );
  if (absent.length === 0) return null;
  return (
    <p class="hint closed">
      Not available: {absent.map(({ name, remarks }) => `${name} (${remarks})`).join(", ")}
      <RichText text={groundsOf(atlas, "field.leader")} />
    </p>
  );
}
