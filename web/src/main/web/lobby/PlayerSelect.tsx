import { titleOf } from "../ui/words";

interface Props {
  seat: number;
  person: string;
  bots: string[];
  bot?: string;
  onChange(bot: string | undefined): void;
}

export function PlayerSelect({ seat, person, bots, bot, onChange }: Props) {
  return (
    <select
      aria-label={`Player of seat ${seat + 1}`}
      value={bot ?? ""}
      onChange={(event) => onChange(event.currentTarget.value || undefined)}
    >
      <option value="">{person}</option>
      {bots.map((level) => (
        <option key={level} value={level}>
          {titleOf(level)} bot
        </option>
      ))}
    </select>
  );
}
