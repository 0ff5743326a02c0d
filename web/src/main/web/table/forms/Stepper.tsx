import { useState } from "preact/hooks";

interface Props {
  label: string;
  min: number;
  max: number;
  value?: number;
  onChange(value: number | undefined): void;
}

/** A whole number, by buttons or by typing. The server judges what is typed. */
export function Stepper({ label, min, max, value, onChange }: Props) {
  // While typing, the box shows the keystrokes, or an emptied box would fill with 0 under the cursor.
  const [typed, setTyped] = useState<string>();

  function step(by: number) {
    setTyped(undefined);
    onChange(value === undefined ? min : Math.min(max, Math.max(min, value + by)));
  }

  function type(text: string) {
    setTyped(text);
    onChange(text === "" ? undefined : Number(text));
  }

  const atLeast = value !== undefined && value <= min;
  const atMost = value !== undefined && value >= max;
  return (
    <div class="stepper">
      <button type="button" tabIndex={-1} aria-label={`${label}: less`} disabled={atLeast} onClick={() => step(-1)}>
        −
      </button>
      <input
        type="number"
        inputMode="numeric"
        aria-label={label}
        min={min}
        max={max}
        value={typed ?? value ?? ""}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
      <button type="button" tabIndex={-1} aria-label={`${label}: more`} disabled={atMost} onClick={() => step(1)}>
        +
      </button>
    </div>
  );
}
