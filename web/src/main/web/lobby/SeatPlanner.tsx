import type { NewRoom, Profile } from "../server/rooms";
import { usualBot } from "../table/room/seats";
import { FactionSelect } from "./FactionSelect";
import { PlayerSelect } from "./PlayerSelect";

type Seats = NewRoom["seats"];

interface Props {
  profile: Profile;
  bots: string[];
  /** False while factions are dealt at random. */
  choosing: boolean;
  seats: Seats;
  onChange(seats: Seats): void;
}

/** Who plays each seat of a new room, and as which faction. */
export function SeatPlanner({ profile, bots, choosing, seats, onChange }: Props) {
  const yours = seats.findIndex((seat) => !seat.bot);
  const required = profile.factions.filter((faction) => profile.required.includes(faction.id));
  const change = (index: number, part: Seats[number]) => onChange(seats.with(index, { ...seats[index], ...part }));
  const bot = usualBot(bots);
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
              value={seat.bot ?? ""}
              onChange={(level) => change(index, { bot: level || undefined })}
            />
            {choosing ? (
              <FactionSelect
                profile={profile}
                seats={seats}
                seat={index}
                onChange={(faction) => change(index, { faction })}
              />
            ) : (
              <span class="hint">Random faction</span>
            )}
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
