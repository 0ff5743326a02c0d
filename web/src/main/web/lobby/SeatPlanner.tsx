import type { NewRoom, Profile } from "../server/rooms";
import { PlayerSelect } from "./PlayerSelect";

type Seats = NewRoom["seats"];

interface Props {
  profile: Profile;
  bots: string[];
  seats: Seats;
  onChange(seats: Seats): void;
}

/** Who plays each seat of a new room, and as which faction. */
export function SeatPlanner({ profile, bots, seats, onChange }: Props) {
  const yours = seats.findIndex((seat) => !seat.bot);
  const required = profile.factions.filter((faction) => profile.required.includes(faction.id));
  const change = (index: number, part: Seats[number]) => onChange(seats.with(index, { ...seats[index], ...part }));
  const bot = bots.find((level) => level === "normal") ?? bots[0];
  const fill = () => onChange(seats.map((seat, index) => (index === yours ? seat : { ...seat, bot: seat.bot ?? bot })));
  return (
    <fieldset class="stack">
      <legend>Players</legend>
      <ol class="bare seat-plan">
        {seats.map((seat, index) => (
          <li key={index}>
            <span class="seat-number">{index + 1}</span>
            <PlayerSelect
              seat={index}
              person={index === yours ? "You" : "A friend"}
              bots={bots}
              bot={seat.bot}
              onChange={(bot) => change(index, { bot })}
            />
            <select
              aria-label={`Faction of seat ${index + 1}`}
              value={seat.faction ?? ""}
              onChange={(event) => change(index, { faction: event.currentTarget.value || undefined })}
            >
              <option value="">Random faction</option>
              {profile.factions.map(({ id, name }) => (
                <option key={id} value={id} disabled={seats.some((other) => other !== seat && other.faction === id)}>
                  {name}
                </option>
              ))}
            </select>
          </li>
        ))}
      </ol>
      <div class="row">
        <button type="button" class="quiet" onClick={fill}>
          Fill the other seats with bots
        </button>
        {required.length > 0 && <p class="hint">Always seated: {required.map(({ name }) => name).join(", ")}.</p>}
      </div>
    </fieldset>
  );
}
