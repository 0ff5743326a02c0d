import type { Option } from "../../server/game";
import { plain } from "../text/plain";
import { RichText } from "../text/RichText";

/** More closed options than this are folded away. */
const MOST_IN_SIGHT = 3;

/** Why options cannot be chosen, with links to the rules. Options that share a reason share a line. */
export function Closed({ options }: { options: Option[] }) {
  const closed = options.filter((option) => option.closed);
  const reasons = new Map(closed.map(({ closed: reason = [] }) => [plain(reason), reason]));
  const lines = [...reasons].map(([words, reason]) => (
    <p key={words} class="hint">
      {closed
        .filter((option) => plain(option.closed ?? []) === words)
        .map(({ label }) => plain(label))
        .join(", ")}
      : <RichText text={reason} />
    </p>
  ));
  if (closed.length <= MOST_IN_SIGHT) return lines.length > 0 ? <div class="closed">{lines}</div> : null;
  return (
    <details class="closed">
      <summary class="hint">Why {closed.length} are closed</summary>
      {lines}
    </details>
  );
}
