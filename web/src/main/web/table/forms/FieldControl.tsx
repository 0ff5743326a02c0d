import type { Field, FieldOf } from "../../server/game";
import { plain } from "../text/plain";
import { RichText } from "../text/RichText";
import { ChosenCard, OneOf, SomeOf } from "./Options";
import { Stepper } from "./Stepper";
import { asCounts, rangeOf, roomIn, totalOf, withCount } from "./values";

export interface ControlProps<F extends Field> {
  field: F;
  value: unknown;
  onChange(value: unknown): void;
}

export function FieldControl({ field, ...rest }: ControlProps<Field>) {
  switch (field.kind) {
    case "one":
      return (
        <>
          <OneOf field={field} {...rest} />
          <ChosenCard field={field} value={rest.value} />
        </>
      );
    case "some":
      return <SomeOf field={field} {...rest} />;
    case "number":
      return <Amount field={field} {...rest} />;
    case "allocation":
      return <Allocation field={field} {...rest} />;
    case "text":
      return <Words field={field} {...rest} />;
  }
}

function Amount({ field, value, onChange }: ControlProps<FieldOf<"number">>) {
  return (
    <div class="row">
      <Stepper
        label={plain(field.label)}
        min={field.min}
        max={field.max}
        value={typeof value === "number" ? value : undefined}
        onChange={(amount) => onChange(amount ?? "")}
      />
      <span class="hint">{rangeOf(field)}</span>
    </div>
  );
}

function Allocation({ field, value, onChange }: ControlProps<FieldOf<"allocation">>) {
  const counts = asCounts(value);
  return (
    <>
      {field.slots.map((slot) => (
        <div key={slot.id} class="slot">
          <span>
            <RichText text={slot.label} />{" "}
            {!slot.closed && (
              <button
                type="button"
                class="link hint"
                onClick={() => onChange(withCount(counts, slot.id, roomIn(field, counts, slot)))}
              >
                up to {slot.max}
              </button>
            )}
          </span>
          <Stepper
            label={plain(slot.label)}
            min={0}
            max={slot.closed ? 0 : roomIn(field, counts, slot)}
            value={counts[slot.id] ?? 0}
            onChange={(count) => onChange(withCount(counts, slot.id, count ?? 0))}
          />
        </div>
      ))}
      {field.slots.length > 1 && (
        <p class="hint">
          {totalOf(counts)} chosen; choose {rangeOf(field)}.
        </p>
      )}
      {value === undefined && field.min === 0 && (
        <button type="button" onClick={() => onChange({})}>
          None
        </button>
      )}
    </>
  );
}

function Words({ field, value, onChange }: ControlProps<FieldOf<"text">>) {
  return (
    <textarea
      aria-label={plain(field.label)}
      rows={2}
      maxLength={field.max}
      placeholder={`${rangeOf(field)} characters`}
      value={typeof value === "string" ? value : ""}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
