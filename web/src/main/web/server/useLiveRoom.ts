import { useEffect, useState } from "preact/hooks";
import type { RoomApi } from "./api";
import type { Catalog, View } from "./game";
import type { Refusal } from "./http";
import { follow } from "./live";
import type { Room } from "./rooms";

interface Live {
  connected: boolean;
  room?: Room;
  view?: View;
  /** When the open timed window closes, on the clock of `performance.now`. */
  closesAt?: number;
  refusal?: Refusal;
}

const CATALOG_RETRY_MS = 2000;

/** The room and this viewer's view of its game, kept current. */
export function useLiveRoom(api: RoomApi): Live & { catalog?: Catalog } {
  const [live, setLive] = useState<Live>({ connected: false });

  useEffect(() => {
    setLive({ connected: false });
    return follow(api, {
      onPush: ({ room, view, closesIn }) =>
        setLive((last) => ({
          connected: true,
          room,
          closesAt: closesIn === undefined ? undefined : performance.now() + closesIn,
          view: view ?? last.view,
        })),
      onLost: () => setLive((last) => ({ ...last, connected: false })),
      onRefused: (refusal) => setLive({ connected: false, refusal }),
    });
  }, [api]);

  const readable = live.view !== undefined && live.room?.state !== "parked";
  return { ...live, catalog: useCatalog(api, readable, live.room?.notices?.at(-1)?.at) };
}

/** An upgrade changes the catalog, and always comes with a notice. */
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
