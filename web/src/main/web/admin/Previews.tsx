import { useState } from "preact/hooks";
import { type AdminProfile, PAGE, type RoomEntry } from "../server/admin";
import { Problem } from "../ui/Problem";
import { useConsole, useFresh, usePower } from "./context";
import { Pager, State } from "./parts";
import { PreviewButtons, RoomFacts } from "./RoomFacts";

export function Previews() {
  const { profiles, requests } = useConsole();
  const [page, setPage] = useState(0);
  const { value: lobbies, problem } = useFresh((api) => api.rooms({ state: "lobby", offset: page * PAGE }), [page]);
  const others = lobbies?.filter(
    ({ room, summary }) => summary?.preview && !requests.some((request) => request.room === room),
  );
  return (
    <>
      <section class="panel">
        <h2>Hosts who ask</h2>
        <RoomList rooms={requests} none="No host is waiting for a preview." />
      </section>
      <section class="panel">
        <h2>Other lobbies of a preview</h2>
        <Problem text={problem} />
        {others && <RoomList rooms={others} none="None here." />}
        <Pager page={page} full={lobbies?.length === PAGE} onPage={setPage} />
      </section>
      <section class="panel">
        <h2>For all rooms</h2>
        <p class="hint">A room of an open preview starts without asking. Closing one stops no game that has started.</p>
        <ul class="bare">
          {profiles
            .filter(({ status }) => status === "preview")
            .map((profile) => (
              <ProfileRow key={profile.id} profile={profile} />
            ))}
        </ul>
      </section>
    </>
  );
}

function RoomList({ rooms, none }: { rooms: RoomEntry[]; none: string }) {
  if (rooms.length === 0) return <p class="hint">{none}</p>;
  return (
    <ul class="bare">
      {rooms.map((entry) => (
        <PreviewRoom key={entry.room} entry={entry} />
      ))}
    </ul>
  );
}

function PreviewRoom({ entry }: { entry: RoomEntry }) {
  const { problem, use } = usePower();
  return (
    <li class="entry" data-room={entry.room}>
      <RoomFacts entry={entry} />
      <fieldset class="acts" aria-label={`Room ${entry.room}`}>
        {entry.summary && <PreviewButtons room={entry.summary} use={use} />}
      </fieldset>
      <Problem text={problem} />
    </li>
  );
}

function ProfileRow({ profile: { id, name, openToAll } }: { profile: AdminProfile }) {
  const { problem, use } = usePower();
  return (
    <li class="entry brief" data-profile={id}>
      <div class="row">
        <h3>{name}</h3>
        {openToAll && <State state="granted">open to all</State>}
      </div>
      <fieldset class="acts" aria-label={name}>
        <button type="button" onClick={() => use((api) => api.openPreview(id, !openToAll))}>
          {openToAll ? "Close again" : "Open to all"}
        </button>
      </fieldset>
      <Problem text={problem} />
    </li>
  );
}
