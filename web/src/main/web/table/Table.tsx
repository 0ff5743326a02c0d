import "./table.css";
import { useEffect, useMemo, useState } from "preact/hooks";

import type { RoomApi } from "../server/api";
import type { Catalog, View } from "../server/game";

import type { Room } from "../server/rooms";
import { Dialog } from "../ui/Dialog";
import { atlasOf } from "./atlas";
import { SurroundingsContext } from "./context";
import { Decisions } from "./decision/Decisions";
import { GameOver } from "./GameOver";
import { MapPane } from "./map/MapPane";
import type { Targets } from "./map/targets";
import { Card } from "./panels/Card";
import { Chronicle } from "./panels/Chronicle";
import { Hand } from "./panels/Hand";
import { Piles } from "./panels/Piles";
import { Scenes } from "./panels/Scenes";
import { Spice } from "./panels/SeatFacts";
import { Seats } from "./panels/Seats";
import { Reference } from "./reference/Reference";
import { RoomNews } from "./room/RoomNews";
import { TopBar } from "./TopBar";

interface Props {
  api: RoomApi;
  room: Room;

  view: View;
  catalog: Catalog;
  closesAt?: number;
}

/** A wide screen shows all of these at once; a narrow one shows them as tabs. */
const PANES = { map: "Map", hand: "Hand", seats: "Factions", chronicle: "Chronicle" };

export function Table({ api, room, view, catalog, closesAt }: Props) {
  const [pane, setPane] = useState("map");
  const [targets, setTargets] = useState<Targets>();
  const [rule, showRule] = useState<string>();
  const [card, showCard] = useState<string>();
  const surroundings = useMemo(() => ({ atlas: atlasOf(catalog), showRule, showCard }), [catalog]);
  const yours = view.seats.find((seat) => seat.faction === view.you);

  const picking = targets !== undefined;
  useEffect(() => {
    if (picking) setPane("map");
  }, [picking]);

  return (
    <SurroundingsContext.Provider value={surroundings}>
      <div class="table" data-pane={pane}>
        <TopBar view={view} onRules={() => showRule("")} />
        <nav class="pane-tabs" aria-label="Parts of the table">
          {Object.entries(PANES)
            .filter(([id]) => yours || id !== "hand")
            .map(([id, name]) => (
              <button type="button" key={id} aria-pressed={id === pane} onClick={() => setPane(id)}>
                {name} {id === "hand" && <Spice amount={yours?.spice} />}
              </button>
            ))}
        </nav>
        <main class="dock stack">
          <RoomNews />
          {room.state === "paused" && <Scenes scenes={view.scenes} />}
          {view.over && <GameOver view={view} exportUrl={api.exportUrl} />}
          {room.state === "running" && <Decisions api={api} view={view} closesAt={closesAt} onTargets={setTargets} />}
        </main>
        <MapPane view={view} targets={targets} />
        <aside class="players stack">
          {yours && <Hand seat={yours} view={view} />}
          <div class="seats-pane stack">
            <Seats view={view} />
            <Piles piles={view.piles} />
          </div>
        </aside>
        <Chronicle lines={view.chronicle} />
      </div>
      {rule !== undefined && <Reference rule={rule} onClose={() => showRule(undefined)} />}
      {card && (
        <Dialog title="Card" onClose={() => showCard(undefined)}>
          <Card id={card} />
        </Dialog>
      )}
    </SurroundingsContext.Provider>
  );
}
