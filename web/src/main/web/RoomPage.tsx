import { useEffect, useMemo, useState } from "preact/hooks";
import { Lobby } from "./lobby/Lobby";
import { holdOf, Notices } from "./lobby/Oversight";
import { useReplay } from "./review/useReplay";
import { hostApi, roomApi } from "./server/api";
import type { Catalog } from "./server/game";
import type { Refusal } from "./server/http";
import { claimKeys, noteKeyHash, type RoomKeys, saveKeys } from "./server/keys";
import { needsYou } from "./server/rooms";
import { useLiveRoom } from "./server/useLiveRoom";
import { useAttention } from "./table/room/attention";
import { AroundContext, useAround } from "./table/room/context";
import { useReading } from "./table/room/useReading";
import { Table } from "./table/Table";
import { plain } from "./table/text/plain";
import { Page } from "./ui/Page";
import { Problem } from "./ui/Problem";

/** One room through its life: the lobby, then the table. */
export function RoomPage({ id }: { id: string }) {
  const [keys, setKeys] = useState(() => claimKeys(id));
  const api = useMemo(() => roomApi(id, keys.seat), [id, keys.seat]);
  const { room, view, chat, catalog, closesAt, connected, connections, refusal } = useLiveRoom(api);
  const reading = useReading(api, connections, view, chat);
  const replay = useReplay(api, catalog);
  const unread = reading.unread.filter(({ from }) => from !== room?.you).length;
  const call = plain(view?.prompts[0]?.title ?? ["A player asks to take an answer back."]);
  useAttention(room && (needsYou(room) ? [id] : []), call, unread);

  useEffect(() => {
    if (room?.keyHash && room.state === "running") noteKeyHash(id, room.keyHash);
  }, [room?.keyHash, room?.state]);

  function onKeys(next: RoomKeys) {
    saveKeys(id, next);
    setKeys(next);
  }

  if (refusal) return <Refused refusal={refusal} onWatch={() => onKeys({ ...keys, seat: undefined })} />;
  if (!room) return <Connecting />;
  const host = keys.host ? hostApi(id, keys.host) : undefined;
  return (
    <AroundContext.Provider value={{ api, host, room, keys, onKeys, view, chat, reading, replay, connected }}>
      {room.state === "lobby" ? <Lobby /> : <Game catalog={catalog} closesAt={closesAt} />}
    </AroundContext.Provider>
  );
}

function Game({ catalog, closesAt }: { catalog?: Catalog; closesAt?: number }) {
  const { api, room, view, replay } = useAround();
  const away = room.seats.some((chair) => chair.seat === room.you && chair.away);
  // What the bot is asked would only flicker past.
  const shown = useMemo(() => (view && away ? { ...view, prompts: [], anytime: [] } : view), [view, away]);
  if (shown && catalog && room.state !== "parked")
    return <Table api={api} room={room} view={replay.view ?? shown} catalog={catalog} closesAt={closesAt} />;

  const hold = holdOf(room);
  if (!hold || (view && room.state !== "parked")) return <Connecting />;
  return (
    <Page title={hold.title}>
      <p class="panel" role="status">
        {hold.text}
      </p>
      <Notices notices={room.notices} />
    </Page>
  );
}

function Connecting() {
  return (
    <Page title="Crossing the sand…">
      <p role="status">Connecting to the room.</p>
    </Page>
  );
}

function Refused({ refusal, onWatch }: { refusal: Refusal; onWatch(): void }) {
  const gone = refusal.status === 404;
  return (
    <Page title="This link does not work">
      <Problem text={refusal.message} />
      {!gone && <p>If this was your seat, its link has been replaced. The host can make you a new one.</p>}
      <div class="row">
        {!gone && (
          <button type="button" onClick={onWatch}>
            Watch as a spectator
          </button>
        )}
        <a href="/">Back to the start</a>
      </div>
    </Page>
  );
}
