import { useState } from "preact/hooks";

import type { Module, NewRoom, Profile } from "../server/rooms";
import { Choices } from "../ui/Choices";
import { Problem } from "../ui/Problem";
import { useRequest } from "../ui/useRequest";
import { titleOf } from "../ui/words";
import { ModulePicker } from "./ModulePicker";
import { openRoom } from "./openRoom";
import { SeatPlanner } from "./SeatPlanner";
import { RoomSettings } from "./Settings";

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
    pace: wish.pace,
    lastTurn: wish.lastTurn,
    deal: wish.deal,
    deadline: wish.deadline,
    listed: wish.listed,
    seats: Array.from({ length: size }, (_, index) => ({
      faction: profile.factions.find((each) => wish.deal !== "random" && each.id === wish.seats?.[index]?.faction)?.id,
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
      <h2>New room, with friends or any expansion</h2>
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
      <RoomSettings settings={plan} onChange={(change) => setWish({ ...wish, ...change })} />
      <SeatPlanner
        profile={profile}
        bots={bots}
        choosing={plan.deal !== "random"}
        seats={plan.seats}
        onChange={(seats) => setWish({ ...wish, seats })}
      />
      <Problem text={problem} />
      <div class="row">
        <button type="submit" class="primary" disabled={busy}>
          Create room
        </button>
        <span class="hint">Next you get a link to invite friends with.</span>
      </div>
    </form>
  );
}

function hintFor(profile: Profile): string | undefined {
  if (!profile.available) return `Needs ${profile.missing.join(", ")}`;
  return profile.status === "preview" ? "Preview: an admin must grant it" : undefined;
}
