import "./table.css";
import { useEffect, useMemo, useState } from "preact/hooks";

import type { RoomApi } from "../server/api";
import type { Catalog, View } from "../server/game";

import type { Room } from "../server/rooms";
import { Dialog } from "../ui/Dialog";
import { atlasOf } from "./atlas";
import { SurroundingsContext } from "./context";
import { Deals, OfferSign } from "./deals/Deals";
import { Decisions } from "./decision/Decisions";
import { DeskContext, useDeskState } from "./decision/desk";
import { GameOver } from "./GameOver";
import { MapPane } from "./map/MapPane";
import type { Targets } from "./map/targets";
import { Reveal } from "./moments/Reveal";
import { useReveal } from "./moments/useReveal";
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
  // The desk outlives the decision, so that a pause keeps a half-filled form.
  const desk = useDeskState(api, view, setTargets);
  const reveal = useReveal(view, picking);
  useEffect(() => {
    if (picking || reveal.shown !== undefined) setPane("map");
  }, [picking, reveal.shown]);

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
          {view.over && <GameOver view={view} exportUrl={api.exportUrl} />}
          <DeskContext.Provider value={desk}>
            {room.state === "running" ? (
              <Decisions view={view} closesAt={closesAt} />
            ) : (
              <>
                <Scenes scenes={view.scenes} />
                <Deals view={view} />
              </>
            )}
          </DeskContext.Provider>
        </main>
        <MapPane view={view} targets={targets}>
          <OfferSign view={view} />
          {reveal.battles.length > 0 && (
            <button type="button" class="quiet" onClick={() => reveal.show(reveal.battles.at(-1))}>
              Battles
            </button>
          )}
        </MapPane>
        {reveal.shown !== undefined && (
          <Reveal lines={view.chronicle} battles={reveal.battles} shown={reveal.shown} onShow={reveal.show} />
        )}
        <aside class="players stack">
          {yours && <Hand seat={yours} view={view} />}
          <div class="seats-pane stack">
            <Seats view={view} />
            <Piles piles={view.piles} />
          </div>
        </aside>
        <Chronicle lines={view.chronicle} />
      </div>
      {rule !== undefined && <Reference api={api} rule={rule} onClose={() => showRule(undefined)} />}
      {card && (
        <Dialog title="Card" onClose={() => showCard(undefined)}>
          <Card id={card} />
        </Dialog>
      )}
    </SurroundingsContext.Provider>
  );
}
