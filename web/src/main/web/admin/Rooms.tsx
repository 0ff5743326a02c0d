import { useState } from "preact/hooks";
import { PAGE } from "../server/admin";
import { Problem } from "../ui/Problem";
import { titleOf } from "../ui/words";
import { useFresh } from "./context";
import { Confirm, Pager } from "./parts";
import { type Errand, RoomRow } from "./RoomRow";
import { SeatsDialog } from "./SeatsDialog";
import { UpgradeDialog } from "./UpgradeDialog";

const STATES = ["lobby", "running", "paused", "parked", "over", "closed"];
const LONGEST_SEARCH = 100;

export function Rooms() {
  const [{ search, state, page }, setQuery] = useState({ search: "", state: "", page: 0 });
  // Kept here and not in its row, which may leave the list while the dialog is open.
  const [errand, setErrand] = useState<Errand>();
  const { value: rooms, problem } = useFresh(
    (api) => api.rooms({ search, state, offset: page * PAGE }),
    [search, state, page],
  );
  const done = () => setErrand(undefined);

  return (
    <section class="panel">
      <h2>Rooms</h2>
      <div class="row">
        <input
          type="search"
          class="grow"
          aria-label="Search rooms"
          placeholder="Room id, profile or faction"
          maxLength={LONGEST_SEARCH}
          value={search}
          onInput={(event) => setQuery({ search: event.currentTarget.value, state, page: 0 })}
        />
        <select
          aria-label="State"
          value={state}
          onChange={(event) => setQuery({ search, state: event.currentTarget.value, page: 0 })}
        >
          <option value="">Any state</option>
          {STATES.map((id) => (
            <option key={id} value={id}>
              {titleOf(id)}
            </option>
          ))}
        </select>
        <button type="button" onClick={() => setErrand({ kind: "upgrade" })}>
          Upgrade all rooms…
        </button>
      </div>
      <Problem text={problem} />
      {rooms?.length === 0 && (
        <p class="hint" role="status">
          {search ? `No room matches “${search}”.` : "No rooms here."}
        </p>
      )}
      <ul class="bare">
        {rooms?.map((entry) => (
          <RoomRow key={entry.room} entry={entry} onErrand={setErrand} />
        ))}
      </ul>
      <Pager page={page} full={rooms?.length === PAGE} onPage={(page) => setQuery({ search, state, page })} />
      {errand?.kind === "confirm" && <Confirm question={errand.question} onClose={done} />}
      {errand?.kind === "seats" && <SeatsDialog room={errand.room} onClose={done} />}
      {errand?.kind === "upgrade" && <UpgradeDialog room={errand.room} onClose={done} />}
    </section>
  );
}
