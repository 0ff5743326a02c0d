import { useEffect, useState } from "preact/hooks";
import type { RoomApi } from "./api";
import type { Catalog, Line, View } from "./game";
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
          view: view ? { ...view, chronicle: merge(last.view?.chronicle ?? [], view.chronicle) } : last.view,
        })),
      onLost: () => setLive((last) => ({ ...last, connected: false })),
      onRefused: (refusal) => setLive({ connected: false, refusal }),
    });
  }, [api]);

  return { ...live, catalog: useCatalog(api, live.view !== undefined) };
}

/** A push holds only the new lines, except the first on each connection, which holds them all. */
function merge(known: Line[], pushed: Line[]): Line[] {
  const first = pushed[0];
  return first ? [...known.filter((line) => line.n < first.n), ...pushed] : known;
}

function useCatalog(api: RoomApi, started: boolean): Catalog | undefined {
  const [catalog, setCatalog] = useState<Catalog>();
  useEffect(() => {
    let wanted = started;
    function load() {
      if (wanted) api.catalog().then(setCatalog, () => setTimeout(load, CATALOG_RETRY_MS));
    }
    load();
    return () => {
      wanted = false;
    };
  }, [api, started]);
  return catalog;
}
