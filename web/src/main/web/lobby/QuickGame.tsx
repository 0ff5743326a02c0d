import { useState } from "preact/hooks";
import type { Profile, Settings } from "../server/rooms";
import { Pick } from "../table/room/controls";
import { NameField } from "../table/room/NameField";
import { usualBot } from "../table/room/seats";
import { Problem } from "../ui/Problem";
import { useRequest } from "../ui/useRequest";
import { titleOf } from "../ui/words";
import { openRoom } from "./openRoom";
import { LengthPick } from "./Settings";

/** A game against bots that starts at once, with no lobby. */
export function QuickGame({ profiles, bots }: { profiles: Profile[]; bots: string[] }) {
  const [faction, setFaction] = useState("");
  const [level, setLevel] = useState<string>();
  const [settings, setSettings] = useState<Settings>({});
  const { busy, problem, run } = useRequest();
  const profile = profiles.find(({ available, status }) => available && status === "stable");
  if (!profile) return null;

  const bot = level ?? usualBot(bots);
  const rules = profile.rules[0] ?? "";
  const seats = [{ faction: faction || undefined }, ...Array.from({ length: profile.maxSeats - 1 }, () => ({ bot }))];
  const plan = { ...settings, profile: profile.id, rules, modules: [], seats };

  function submit(event: Event) {
    event.preventDefault();
    void run(() => openRoom(plan, true));
  }

  return (
    <form class="panel quick-game" onSubmit={submit}>
      <h2>Play now</h2>
      <div class="fields">
        <NameField />
        <Pick
          label="Play as"
          options={[["", "Any faction"], ...profile.factions.map(({ id, name }) => [id, name] as const)]}
          value={faction}
          onChange={setFaction}
        />
        <Pick label="Bots" options={bots.map((id) => [id, titleOf(id)] as const)} value={bot} onChange={setLevel} />
        <LengthPick label="Length" settings={settings} onChange={setSettings} />
      </div>
      <Problem text={problem} />
      <div class="row">
        <button type="submit" class="primary" disabled={busy}>
          Play against bots
        </button>
        <span class="hint">
          {profile.name}, {titleOf(rules)} rules, {profile.maxSeats} seats. It starts at once.
        </span>
      </div>
    </form>
  );
}
