import { useState } from "preact/hooks";
import { Course } from "../review/Course";
import { EVERYTHING } from "../review/useReplay";
import type { Seat, View } from "../server/game";
import { Dialog } from "../ui/Dialog";
import { nameIn } from "./atlas";
import { useAtlas } from "./context";
import { Secrets, Spice } from "./panels/SeatFacts";
import { useAround } from "./room/context";
import { Tabs } from "./room/controls";
import { FairPlay } from "./room/FairPlay";
import { PlayerName } from "./room/PlayerName";
import { Emblem, FactionName } from "./text/Emblem";
import { RichText } from "./text/RichText";

const TABS = { secrets: "Secrets", course: "Turn by turn", fair: "Fair play" };

/** The result, a dialog that lays the game open, and the way into its replay. */
export function GameOver({ view, exportUrl }: { view: View; exportUrl: string }) {
  const { replay } = useAround();
  const [tab, setTab] = useState<keyof typeof TABS | undefined>(replay.begun ? undefined : "secrets");
  const won = (seat: Seat) => view.winners.includes(seat.faction);
  const seats = [...view.seats.filter(won), ...view.seats.filter((seat) => !won(seat))];
  function beginReplay() {
    setTab(undefined);
    replay.moveTo({ step: 0, eyes: EVERYTHING });
  }
  const watch = (
    <button type="button" onClick={beginReplay}>
      Replay the game
    </button>
  );

  return (
    <section class="panel">
      <Verdict view={view} />
      <div class="row">
        <button type="button" class="primary" onClick={() => setTab("secrets")}>
          Show all secrets
        </button>
        {watch}
      </div>
      <div class="row spread">
        <a href={exportUrl} download="sietch-game.json">
          Export the game
        </a>
        <a href="/">New game</a>
      </div>
      {tab && (
        <Dialog title="Game over" wide onClose={() => setTab(undefined)}>
          <Verdict view={view} />
          <div class="aftermath">
            <Tabs label="Parts of the result" tabs={TABS} value={tab} onChange={(id) => setTab(id)} />
            {watch}
          </div>
          {tab === "secrets" && (
            <ul class="bare revealed">
              {seats.map((seat) => (
                <li key={seat.faction} class={won(seat) ? "panel winner" : "panel"} data-faction={seat.faction}>
                  <h3 class="row spread">
                    <span>
                      <FactionName id={seat.faction} /> <PlayerName faction={seat.faction} />
                    </span>
                    <Spice amount={seat.spice} />
                  </h3>
                  <Secrets seat={seat} />
                </li>
              ))}
            </ul>
          )}
          {tab === "course" && <Course factions={seats.map(({ faction }) => faction)} />}
          {tab === "fair" && <FairPlay />}
        </Dialog>
      )}
    </section>
  );
}

function Verdict({ view }: { view: View }) {
  const { factions } = useAtlas();
  const names = new Intl.ListFormat("en").format(view.winners.map((id) => nameIn(factions, id)));
  return (
    <div class="verdict">
      <div>
        {view.winners.map((id) => (
          <Emblem key={id} faction={id} />
        ))}
      </div>
      <h3>{names || "Nobody wins"}</h3>
      {view.outcome && (
        <p>
          <RichText text={view.outcome} />
        </p>
      )}
    </div>
  );
}
