import type { View } from "../../server/game";
import { nameIn } from "../atlas";
import { useAtlas } from "../context";
import { anytimeOffers, useDesk } from "./desk";

const SPANS = { phase: "this phase", turn: "this turn", game: "all game" };

/** Shortcuts to the kernel's `standing-order` action. */
function useOrder(view: View) {
  const desk = useDesk();
  const offer = anytimeOffers(view).find(({ form }) => form.type === "standing-order");
  return {
    disabled: desk.busy || !offer,
    give: (window: string, until: string) => offer && desk.send(offer, { window, until }),
  };
}

export function QuickOrders({ window, view }: { window: string; view: View }) {
  const { windows } = useAtlas();
  const { disabled, give } = useOrder(view);
  return (
    <fieldset class="quick-orders">
      <legend>Pass “{nameIn(windows, window)}” for me</legend>
      <div class="row">
        {Object.entries(SPANS).map(([until, span]) => (
          <button type="button" key={until} class="quiet" disabled={disabled} onClick={() => give(window, until)}>
            {span}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function OrderList({ view }: { view: View }) {
  const { windows } = useAtlas();
  const { disabled, give } = useOrder(view);
  if (view.orders.length === 0) return null;
  return (
    <fieldset class="orders">
      <legend>Passed for you</legend>
      {view.orders.map(({ window, until }) => (
        <p key={window}>
          <span>
            {nameIn(windows, window)} <span class="hint">{SPANS[until]}</span>
          </span>
          <button type="button" class="quiet" disabled={disabled} onClick={() => give(window, "never")}>
            Ask me again
          </button>
        </p>
      ))}
    </fieldset>
  );
}
