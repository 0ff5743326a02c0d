import type { Profile } from "../server/rooms";

interface Props {
  profile: Profile;
  seats: { faction?: string }[];
  seat: number;
  onChange(faction: string | undefined): void;
}

export function FactionSelect({ profile, seats, seat, onChange }: Props) {
  return (
    <select
      aria-label={`Faction of seat ${seat + 1}`}
      value={seats[seat]?.faction ?? ""}
      onChange={(event) => onChange(event.currentTarget.value || undefined)}
    >
      <option value="">Random faction</option>
      {profile.factions.map(({ id, name }) => (
        <option key={id} value={id} disabled={seats.some(({ faction }, other) => other !== seat && faction === id)}>
          {name}
        </option>
      ))}
    </select>
  );
}
