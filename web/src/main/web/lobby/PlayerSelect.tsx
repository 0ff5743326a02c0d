import { titleOf } from "../ui/words";

/** The value for a seat that anyone may take. An empty one is a person, and any other a bot's level. */
export const OPEN = "*";

interface Props {
  seat: number;
  person: string;
  bots: string[];
  value: string;
  offersOpen?: boolean;
  onChange(value: string): void;
}

export function PlayerSelect({ seat, person, bots, value, offersOpen, onChange }: Props) {
  return (
    <select
      aria-label={`Player of seat ${seat + 1}`}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      <option value="">{person}</option>
      {offersOpen && <option value={OPEN}>Open seat</option>}
      {bots.map((level) => (
        <option key={level} value={level}>
          {titleOf(level)} bot
        </option>
      ))}
    </select>
  );
}
