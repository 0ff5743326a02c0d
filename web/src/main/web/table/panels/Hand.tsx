import type { Seat, View } from "../../server/game";
import { FactionName } from "../text/Emblem";
import { Badges, Leaders, Secrets, Spice } from "./SeatFacts";

/** What lies behind the viewer's own shield. */
export function Hand({ seat, view }: { seat: Seat; view: View }) {
  return (
    <section class="panel hand" aria-label="Your hand">
      <h3 class="row spread">
        <FactionName id={seat.faction} />
        <Spice amount={seat.spice} />
      </h3>
      <Secrets seat={seat} />
      <Leaders seat={seat} view={view} />
      <Badges seat={seat} />
    </section>
  );
}
