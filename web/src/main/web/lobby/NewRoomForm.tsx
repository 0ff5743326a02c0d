import { useState } from "preact/hooks";
import { createRoom } from "../server/api";
import { roomLink, saveKeys } from "../server/keys";
import type { Module, NewRoom, Profile } from "../server/rooms";
import { Choices } from "../ui/Choices";
import { Problem } from "../ui/Problem";
import { useRequest } from "../ui/useRequest";
import { titleOf } from "../ui/words";
import { ModulePicker } from "./ModulePicker";
import { SeatPlanner } from "./SeatPlanner";

const PACES = [
  { id: "confirm", name: "Wait for everyone", hint: "Play goes on when all have passed" },
  { id: "timed", name: "Timed", hint: "A few seconds to respond; silence passes" },
];

export function NewRoomForm({ profiles, bots }: { profiles: Profile[]; bots: string[] }) {
  const [wish, setWish] = useState<Partial<NewRoom> & { size?: number }>({});
  const { busy, problem, run } = useRequest();

  const available = profiles.filter((each) => each.available);
  const profile = available.find((each) => each.id === wish.profile) ?? available[0];
  if (!profile) return <Problem text="No game is installed on this server. Its admin can add one." />;

  const size = Math.min(Math.max(wish.size ?? profile.maxSeats, profile.minSeats), profile.maxSeats);
  const rules = profile.rules.find((each) => each === wish.rules) ?? profile.rules[0] ?? "";
  const closedFor = ({ closed }: Module) => closed.find((each) => each.rules === rules && each.seats === size)?.reason;
  const wished = wish.modules ?? [];
  const plan: NewRoom = {
    profile: profile.id,
    rules,
    // A wish for a closed module is kept, and counts again once the module opens.
    modules: profile.modules
      .filter((each) => wished.includes(each.id) && !each.always && !closedFor(each))
      .map(({ id }) => id),
    pace: wish.pace ?? "confirm",
    seats: Array.from({ length: size }, (_, index) => ({
      faction: profile.factions.find((each) => each.id === wish.seats?.[index]?.faction)?.id,
      bot: bots.find((each) => each === wish.seats?.[index]?.bot),
    })),
  };
  const sizes = Array.from({ length: profile.maxSeats - profile.minSeats + 1 }, (_, i) => `${profile.minSeats + i}`);

  function submit(event: Event) {
    event.preventDefault();
    void run(() => openRoom(plan));
  }

  return (
    <form class="panel" onSubmit={submit}>
      <h2>New room</h2>
      <Choices
        legend="Game"
        options={profiles.map((each) => ({ ...each, hint: hintFor(each), disabled: !each.available }))}
        value={profile.id}
        onChange={(id) => setWish({ ...wish, profile: id })}
      />
      <div class="settings">
        <Choices
          legend="Rules"
          options={profile.rules.map((id) => ({ id, name: titleOf(id) }))}
          value={plan.rules}
          onChange={(rules) => setWish({ ...wish, rules })}
        />
        <Choices
          legend="Seats"
          options={sizes.map((id) => ({ id, name: id }))}
          value={`${size}`}
          onChange={(id) => setWish({ ...wish, size: Number(id) })}
        />
      </div>
      <ModulePicker
        modules={profile.modules}
        chosen={plan.modules}
        closedFor={closedFor}
        onToggle={(id) =>
          setWish({ ...wish, modules: wished.includes(id) ? wished.filter((other) => other !== id) : [...wished, id] })
        }
      />
      <Choices
        legend="When players may respond with a card"
        options={PACES}
        value={plan.pace}
        onChange={(pace) => setWish({ ...wish, pace })}
      />
      <SeatPlanner profile={profile} bots={bots} seats={plan.seats} onChange={(seats) => setWish({ ...wish, seats })} />
      <Problem text={problem} />
      <div class="row">
        <button type="submit" class="primary" disabled={busy}>
          Create room
        </button>
        <span class="hint">Next you get a link for each friend.</span>
      </div>
    </form>
  );
}

function hintFor(profile: Profile): string | undefined {
  if (!profile.available) return `Needs ${profile.missing.join(", ")}`;
  return profile.status === "preview" ? "Preview: an admin must grant it" : undefined;
}

/** The creator takes the first seat that is not a bot's. */
async function openRoom(plan: NewRoom): Promise<void> {
  const { room, hostToken, seats } = await createRoom(plan);
  const people = seats.flatMap(({ seat, token }) => (token ? [[seat, token] as const] : []));
  saveKeys(room, { host: hostToken, seat: people[0]?.[1], invites: Object.fromEntries(people) });
  location.assign(roomLink(room));
}
