import { useId, useState } from "preact/hooks";
import { usePreference } from "../../server/preferences";

const LONGEST_NAME = 24;

interface Props {
  /** The seat's name, which another device may have given. */
  current?: string;
  /** Gets the name once it is typed. */
  onDone?(name: string): void;
}

/** The name that this browser plays under. */
export function NameField({ current, onDone }: Props) {
  const [remembered, remember] = usePreference("name");
  const [typed, setTyped] = useState<string>();
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>Your name</label>
      <input
        id={id}
        value={typed ?? current ?? remembered}
        maxLength={LONGEST_NAME}
        autocomplete="nickname"
        placeholder="Optional"
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          remember(value);
        }}
        onChange={(event) => onDone?.(event.currentTarget.value)}
      />
    </div>
  );
}
