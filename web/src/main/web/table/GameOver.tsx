import { useState } from "preact/hooks";
import type { Seat, View } from "../server/game";
import { Dialog } from "../ui/Dialog";
import { nameIn } from "./atlas";
import { useAtlas } from "./context";
import { Secrets, Spice } from "./panels/SeatFacts";
import { Emblem, FactionName } from "./text/Emblem";
import { RichText } from "./text/RichText";

/** The result, and a dialog that lays every seat's secrets open. */
export function GameOver({ view, exportUrl }: { view: View; exportUrl: string }) {
  const [open, setOpen] = useState(true);
  const won = (seat: Seat) => view.winners.includes(seat.faction);
  return (
    <section class="panel">
      <Verdict view={view} />
      <div class="row spread">
        <button type="button" class="primary" onClick={() => setOpen(true)}>
          Show all secrets
        </button>
        <a href={exportUrl} download="sietch-game.json">
          Export the game
        </a>
        <a href="/">New game</a>
      </div>
      {open && (
        <Dialog title="Game over" wide onClose={() => setOpen(false)}>
          <Verdict view={view} />
          <ul class="bare revealed">
            {[...view.seats.filter(won), ...view.seats.filter((seat) => !won(seat))].map((seat) => (
              <li key={seat.faction} class={won(seat) ? "panel winner" : "panel"}>
                <h3 class="row spread">
                  <FactionName id={seat.faction} />
                  <Spice amount={seat.spice} />
                </h3>
                <Secrets seat={seat} />
              </li>
            ))}
          </ul>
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
