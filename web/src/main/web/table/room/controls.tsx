import "./room.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface SwitchProps {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, hint, checked, disabled, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <small class="hint">{hint}</small>}
      </span>
    </label>
  );
}

interface PickProps {
  label: string;
  /** Each is a value and its name. */
  options: (readonly [string, string])[];
  value: string;
  disabled?: boolean;
  onChange(value: string): void;
}

export function Pick({ label, options, value, disabled, onChange }: PickProps) {
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      <select id={id} value={value} disabled={disabled} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

const ICONS = {
  rules: "M12 6c-2-1.5-5-2-8-2v14c3 0 6 .5 8 2 2-1.5 5-2 8-2V4c-3 0-6 .5-8 2Zm0 0v14",
  chat: "M4 5h16v11H10l-4 4v-4H4Z",
  room: "M9 11a3 3 0 1 0 0-6 3 3 0 0 0 0 6Zm-6 8c0-3 2.5-5 6-5s6 2 6 5m1-8a3 3 0 0 0 0-6m2 9c2 .7 3 2.5 3 5",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
};

interface ToolProps {
  icon: keyof typeof ICONS;
  expanded?: boolean;
  disabled?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

/** A button of the top bar. A phone shows only its icon. */
export function Tool({ icon, expanded, disabled, onClick, children }: ToolProps) {
  return (
    <button type="button" class="quiet tool" aria-expanded={expanded} disabled={disabled} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      {children}
    </button>
  );
}

interface TabsProps<Id extends string> {
  label: string;
  tabs: Partial<Record<Id, string>>;
  value: Id;
  onChange(id: Id): void;
}

export function Tabs<Id extends string>({ label, tabs, value, onChange }: TabsProps<Id>) {
  return (
    <nav class="room-tabs" aria-label={label}>
      {(Object.entries(tabs) as [Id, string][]).map(([id, name]) => (
        <button type="button" key={id} aria-pressed={id === value} onClick={() => onChange(id)}>
          {name}
        </button>
      ))}
    </nav>
  );
}
