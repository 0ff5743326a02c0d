import type { Seat, Stack, View } from "../../server/game";
import { counted } from "../../ui/words";
import { nameIn } from "../atlas";
import { useAtlas } from "../context";
import { PlayerName } from "../room/PlayerName";
import { SeenCards } from "../seen/SeenCards";
import { Emblem, FactionName, liveryOf } from "../text/Emblem";
import { RichText } from "../text/RichText";
import { Badges, ForceTotal, Leaders, Positions, Secrets, Spice } from "./SeatFacts";

export function Seats({ view }: { view: View }) {
  return (
    <section class="stack seats">
      <div class="row spread">
        <h2>In storm order</h2>
        <SeenCards view={view} />
      </div>
      {view.seats.map((seat) => (
        <SeatRow key={seat.faction} seat={seat} view={view} />
      ))}
    </section>
  );
}

function SeatRow({ seat, view }: { seat: Seat; view: View }) {
  const atlas = useAtlas();
  const awaited = view.awaiting?.seats.includes(seat.faction);
  const yours = seat.faction === view.you;
  const stacks = view.board.stacks.filter((stack) => stack.faction === seat.faction);
  const offMap = ({ location }: Stack) => view.board.places.find(({ id, anchor }) => id === location && !anchor);
  // What lies in a seat's own place off the map is counted with its reserves.
  const abroad = stacks.filter((stack) => offMap(stack) && offMap(stack)?.faction !== seat.faction);
  return (
    <details class={awaited ? "seat awaited" : "seat"} style={{ "--livery": liveryOf(atlas, seat.faction).color }}>
      <summary>
        <Emblem faction={seat.faction} />
        <span class="seat-title">
          <b>{nameIn(atlas.factions, seat.faction)}</b>
          <small>{yours ? "you" : <PlayerName faction={seat.faction} />}</small>
          {awaited && <span class="unseen">awaited</span>}
          <span class="strongholds" title={counted(seat.strongholds, "stronghold")}>
            <span aria-hidden="true">{"♜".repeat(seat.strongholds)}</span>
            <span class="unseen">{counted(seat.strongholds, "stronghold")}</span>
          </span>
        </span>
        <span class="seat-counts">
          <span>
            Board <ForceTotal counts={stacks.filter((stack) => !offMap(stack))} />
          </span>
          {abroad.length > 0 && (
            <span>
              Abroad <ForceTotal counts={abroad} />
            </span>
          )}
          <span>
            Reserves <ForceTotal counts={seat.reserves} />
          </span>
          <span>
            Tanks <ForceTotal counts={seat.tanks} />
          </span>
          {seat.handSize !== undefined && !yours && (
            <span>
              Cards <b>{seat.handSize}</b>
            </span>
          )}
          {seat.bribes > 0 && (
            <span>
              Bribes <b>{seat.bribes}</b>
            </span>
          )}
          {seat.ally && (
            <span>
              Ally <FactionName id={seat.ally} />
            </span>
          )}
        </span>
        {seat.badges.length > 0 && (
          <span class="tags">
            {seat.badges.map(({ label }, index) => (
              <span key={index}>
                <RichText text={label} inert />
              </span>
            ))}
          </span>
        )}
      </summary>
      <div class="stack">
        {!yours && <Spice amount={seat.spice} />}
        {!yours && <Secrets seat={seat} />}
        <Badges seat={seat} />
        <Leaders seat={seat} view={view} />
        <Positions faction={seat.faction} board={view.board} />
      </div>
    </details>
  );
}
