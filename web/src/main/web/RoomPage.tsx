import { useMemo, useState } from "preact/hooks";
import { Lobby } from "./lobby/Lobby";
import { holdOf, Notices } from "./lobby/Oversight";
import { roomApi } from "./server/api";
import { claimKeys, type RoomKeys, saveKeys } from "./server/keys";
import { useLiveRoom } from "./server/useLiveRoom";
import { Table } from "./table/Table";
import { Page } from "./ui/Page";
import { Problem } from "./ui/Problem";

/** One room through its life: the lobby, then the table. */
export function RoomPage({ id }: { id: string }) {
  const [keys, setKeys] = useState(() => claimKeys(id));
  const api = useMemo(() => roomApi(id, keys.seat), [id, keys.seat]);
  const { room, view, catalog, closesAt, connected, refusal } = useLiveRoom(api);

  function changeKeys(next: RoomKeys) {
    saveKeys(id, next);
    setKeys(next);
  }

  if (refusal) {
    return (
      <Page title="This link does not work">
        <Problem text={refusal.message} />
        <div class="row">
          {refusal.status !== 404 && (
            <button type="button" onClick={() => changeKeys({ ...keys, seat: undefined })}>
              Watch as a spectator
            </button>
          )}
          <a href="/">Back to the start</a>
        </div>
      </Page>
    );
  }
  if (room?.state === "lobby") return <Lobby room={room} keys={keys} onKeys={changeKeys} connected={connected} />;
  if (room && view && catalog) {
    return (
      <Table
        api={api}
        room={room}
        keys={keys}
        view={view}
        catalog={catalog}
        closesAt={closesAt}
        connected={connected}
      />
    );
  }
  const hold = room && holdOf(room);
  if (hold && (!view || room.state === "parked")) {
    return (
      <Page title={hold.title}>
        <p class="panel" role="status">
          {hold.text}
        </p>
        <Notices notices={room.notices} />
      </Page>
    );
  }
  return (
    <Page title="Crossing the sand…">
      <p role="status">Connecting to the room.</p>
    </Page>
  );
}
