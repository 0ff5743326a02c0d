import { useEffect, useState } from "preact/hooks";
import type { RoomApi } from "./api";
import type { Catalog, View } from "./game";
import type { Refusal } from "./http";
import { follow } from "./live";
import type { Message, Room } from "./rooms";

interface Live {
  connected: boolean;
  /** How many times the socket has connected. */
  connections: number;
  room?: Room;
  view?: View;
  chat: Message[];
  /** When the open timed window closes, on the clock of `performance.now`. */
  closesAt?: number;
  refusal?: Refusal;
}

const CATALOG_RETRY_MS = 2000;
const UNCONNECTED: Live = { connected: false, connections: 0, chat: [] };

/** The room and this viewer's view of its game, kept current. */
export function useLiveRoom(api: RoomApi): Live & { catalog?: Catalog } {
  const [live, setLive] = useState(UNCONNECTED);

  useEffect(() => {
    setLive(UNCONNECTED);
    return follow(api, {
      onPush: ({ room, view, chat, closesIn }, first) =>
        setLive((last) => ({
          connected: true,
          connections: last.connections + (first ? 1 : 0),
          room,
          // A chat message says nothing of the window.
          closesAt: chat ? last.closesAt : closesIn === undefined ? undefined : performance.now() + closesIn,
          view: view ?? last.view,
          chat: chat ? joined(last.chat, chat) : last.chat,
        })),
      onLost: () => setLive((last) => ({ ...last, connected: false })),
      onRefused: (refusal) => setLive({ ...UNCONNECTED, refusal }),
    });
  }, [api]);

  const readable = live.view !== undefined && live.room?.state !== "parked";
  const byAdmin = live.room?.notices?.findLast(({ table }) => !table);
  return { ...live, catalog: useCatalog(api, readable, byAdmin?.at) };
}

/** A new connection repeats the latest messages. If they leave a gap, the chat fetches what is before them. */
function joined(known: Message[], pushed: Message[]): Message[] {
  const first = pushed[0]?.n ?? 0;
  const earlier = known.filter(({ n }) => n < first);
  return earlier.at(-1)?.n === first - 1 ? [...earlier, ...pushed] : pushed;
}

/** An upgrade changes the catalog, and always comes with an admin's notice. */
function useCatalog(api: RoomApi, readable: boolean, lastNotice?: number): Catalog | undefined {
  const [catalog, setCatalog] = useState<Catalog>();
  useEffect(() => {
    let wanted = readable;
    function load() {
      if (wanted)
        api.catalog().then(
          (loaded) => wanted && setCatalog(loaded),
          () => setTimeout(load, CATALOG_RETRY_MS),
        );
    }
    load();
    return () => {
      wanted = false;
    };
  }, [api, readable, lastNotice]);
  return catalog;
}
