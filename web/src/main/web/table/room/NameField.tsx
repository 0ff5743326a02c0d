import { useId } from "preact/hooks";
import { usePreference } from "../../server/preferences";

const LONGEST_NAME = 24;

/** The name that this browser plays under. `onDone` gets it once it is typed. */
export function NameField({ onDone }: { onDone?(name: string): void }) {
  const [name, setName] = usePreference("name");
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>Your name</label>
      <input
        id={id}
        value={name}
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        placeholder="Optional"
        onInput={(event) => setName(event.currentTarget.value)}
        onChange={(event) => onDone?.(event.currentTarget.value)}
      />
    </div>
  );
}
