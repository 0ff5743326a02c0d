import { useId } from "preact/hooks";
import type { FieldOf, Option } from "../../server/game";
import { CardArt } from "../art/CardArt";
import { LeaderDisc } from "../art/LeaderDisc";
import type { Atlas } from "../atlas";
import { nameIn } from "../atlas";
import { useAtlas } from "../context";
import { plain } from "../text/plain";
import { RichText } from "../text/RichText";
import type { ControlProps } from "./FieldControl";
import { asIds, rangeOf, toggled } from "./values";

/** More options than this become a drop-down list. */
const MOST_CHIPS = 9;
/** Cards and discs are told apart at a glance, so more of them fit. */
const MOST_PICTURES = 16;

const pictured = ({ ref }: Option) => ["card", "leader", "traitor"].includes(ref?.kind ?? "");

export function OneOf({ field, value, onChange }: ControlProps<FieldOf<"one">>) {
  const group = useId();
  if (field.options.length > (field.options.some(pictured) ? MOST_PICTURES : MOST_CHIPS))
    return <LongList field={field} value={value} onChange={onChange} />;
  return (
    <div class="chips">
      {field.options.map((option) => (
        <label key={option.id} class="chip">
          <input
            type="radio"
            name={group}
            checked={option.id === value}
            disabled={!!option.closed}
            onChange={() => onChange(option.id)}
          />
          <OptionText option={option} />
        </label>
      ))}
    </div>
  );
}

function LongList({ field, value, onChange }: ControlProps<FieldOf<"one">>) {
  return (
    <select
      aria-label={plain(field.label)}
      value={typeof value === "string" ? value : ""}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      <option value="" disabled>
        Choose…
      </option>
      {field.options.map(({ id, label, closed }) => (
        <option key={id} value={id} disabled={!!closed}>
          {plain(label)}
          {closed && " (closed)"}
        </option>
      ))}
    </select>
  );
}

export function SomeOf({ field, value, onChange }: ControlProps<FieldOf<"some">>) {
  const ids = asIds(value);
  return (
    <>
      <div class="chips">
        {field.options.map((option) => (
          <label key={option.id} class="chip">
            <input
              type="checkbox"
              checked={ids.includes(option.id)}
              disabled={!ids.includes(option.id) && (!!option.closed || ids.length >= field.max)}
              onChange={() => onChange(toggled(ids, option.id))}
            />
            <OptionText option={option} />
          </label>
        ))}
        {value === undefined && field.min === 0 && (
          <button type="button" onClick={() => onChange([])}>
            None
          </button>
        )}
      </div>
      <p class="hint">Choose {rangeOf(field)}.</p>
    </>
  );
}

function OptionText({ option }: { option: Option }) {
  const atlas = useAtlas();
  const { ref } = option;
  const detail = detailOf(atlas, option);
  return (
    <>
      {ref?.kind === "card" && <CardArt id={ref.id} kind={atlas.cards.get(ref.id)?.kind} />}
      {(ref?.kind === "leader" || ref?.kind === "traitor") && <LeaderDisc id={ref.id} />}
      <span>
        <RichText text={option.label} inert />
      </span>
      {detail && <small>{detail}</small>}
    </>
  );
}

function detailOf(atlas: Atlas, { ref }: Option): string | undefined {
  const card = ref?.kind === "card" && atlas.cards.get(ref.id);
  if (card) return plain(card.kindName);
  const leader = ref?.kind === "traitor" && atlas.leaders.get(ref.id);
  return leader ? nameIn(atlas.factions, leader.faction) : undefined;
}

/** What the chosen card does, since a chip has room only for its name. */
export function ChosenCard({ field, value }: { field: FieldOf<"one">; value: unknown }) {
  const ref = field.options.find(({ id }) => id === value)?.ref;
  const card = useAtlas().cards.get(ref?.kind === "card" ? ref.id : "");
  return card ? (
    <p class="hint">
      <RichText text={card.text} />
    </p>
  ) : null;
}
