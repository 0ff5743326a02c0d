import { useId } from "preact/hooks";

interface Props {
  legend: string;
  options: { id: string; name: string; hint?: string; disabled?: boolean }[];
  value: string;
  onChange(id: string): void;
}

export function Choices({ legend, options, value, onChange }: Props) {
  const group = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="chips">
        {options.map((option) => (
          <label class="chip" key={option.id}>
            <input
              type="radio"
              name={group}
              checked={option.id === value}
              disabled={option.disabled}
              onChange={() => onChange(option.id)}
            />
            <span>{option.name}</span>
            {option.hint && <small>{option.hint}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
