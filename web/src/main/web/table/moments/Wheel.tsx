import "./battle.css";
import { useState } from "preact/hooks";
import type { FieldOf, Form } from "../../server/game";
import { type Atlas, nameIn } from "../atlas";
import { useAtlas } from "../context";
import type { ControlProps } from "../forms/FieldControl";
import { plain } from "../text/plain";

/** The scale leaves a gap at the bottom. */
const ARC = 300;
const MOST_LABELS = 16;
const KEY_STEPS: Record<string, number> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  PageUp: 5,
  PageDown: -5,
  End: Number.POSITIVE_INFINITY,
  Home: Number.NEGATIVE_INFINITY,
};

/** What a plan adds to its dial, as far as the discs and the form tell. */
function termsOf(atlas: Atlas, { values }: Form) {
  const terms = [values.leader, values.companion].flatMap((id) => {
    const leader = atlas.leaders.get(String(id));
    return leader ? [{ name: nameIn(atlas.leaders, leader.id), amount: leader.strength }] : [];
  });
  return values.boost ? [...terms, { name: "Spice for the leader", amount: Number(values.boost) }] : terms;
}

/** The dial of a battle plan, and the total that it comes to. */
export function Wheel({ field, form, value, onChange }: ControlProps<FieldOf<"one">> & { form: Form }) {
  const terms = termsOf(useAtlas(), form);
  // A drag is drawn here, and sent once it ends.
  const [dragged, drag] = useState<number>();
  const stops = field.options.filter(({ closed }) => !closed).map(({ id }) => id);
  const last = stops.length - 1;
  const index = dragged ?? stops.indexOf(String(value));
  const dial = Number(stops[index] ?? 0);
  const total = terms.reduce((sum, { amount }) => sum + amount, dial);
  const angleOf = (stop: number) => (last === 0 ? 0 : (stop / last - 0.5) * ARC);
  const within = (stop: number) => Math.min(last, Math.max(0, stop));
  const turnTo = (stop: number) => onChange(stops[within(stop)]);
  const whole = stops.filter((stop) => Number.isInteger(Number(stop)));
  const every = Math.ceil(whole.length / MOST_LABELS);
  const labelled = stops.length <= MOST_LABELS ? stops : whole.filter((_, place) => place % every === 0);

  function stopUnder(event: PointerEvent): number {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const angle = Math.atan2(event.clientX - box.x - box.width / 2, box.y + box.height / 2 - event.clientY);
    return within(Math.round(((angle * 180) / Math.PI / ARC + 0.5) * last));
  }

  function press(event: KeyboardEvent) {
    const step = KEY_STEPS[event.key];
    if (event.key === "Enter") (event.currentTarget as Element).closest("form")?.requestSubmit();
    if (step === undefined) return;
    event.preventDefault();
    turnTo(index + step);
  }

  return (
    <div class="wheel">
      <div
        class="wheel-face"
        role="slider"
        tabIndex={0}
        aria-label={plain(field.label)}
        aria-valuemin={Number(stops[0])}
        aria-valuemax={Number(stops[last])}
        aria-valuenow={dial}
        aria-valuetext={index < 0 ? "Not set" : `${dial}, for a total of ${total}`}
        onKeyDown={press}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          drag(stopUnder(event));
        }}
        onPointerMove={(event) => dragged !== undefined && drag(stopUnder(event))}
        onPointerUp={(event) => {
          turnTo(stopUnder(event));
          drag(undefined);
        }}
        onPointerCancel={() => drag(undefined)}
      >
        <svg viewBox="-80 -80 160 160" aria-hidden="true">
          <circle r="78" class="wheel-rim" />
          {stops.map((stop, place) => (
            <g key={stop} class={place <= index ? "stop reached" : "stop"} transform={`rotate(${angleOf(place)})`}>
              <path d={whole.includes(stop) ? "M0-55v9" : "M0-51v5"} />
              {labelled.includes(stop) && <text transform={`translate(0 -66) rotate(${-angleOf(place)})`}>{stop}</text>}
            </g>
          ))}
          <circle r="38" class="wheel-hub" />
          {index >= 0 && <path d="M0-52 8-35H-8Z" class="wheel-hand" style={{ rotate: `${angleOf(index)}deg` }} />}
          <text class="wheel-value">{index < 0 ? "?" : dial}</text>
        </svg>
      </div>
      <div class="stack">
        <div class="stepper">
          <button
            type="button"
            tabIndex={-1}
            aria-label="Dial less"
            disabled={index === 0}
            onClick={() => turnTo(index - 1)}
          >
            −
          </button>
          <button
            type="button"
            tabIndex={-1}
            aria-label="Dial more"
            disabled={index === last}
            onClick={() => turnTo(index + 1)}
          >
            +
          </button>
        </div>
        <dl class="sum">
          {[{ name: "Dial", amount: dial }, ...terms].map(({ name, amount }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{amount}</dd>
            </div>
          ))}
          <div class="total">
            <dt>Total</dt>
            <dd>{total}</dd>
          </div>
        </dl>
      </div>
      <p class="hint">By printed strength, if your leader lives. Cards and powers count at the reveal.</p>
    </div>
  );
}
