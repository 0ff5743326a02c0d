import type { Order, Until, Values, View } from "../../server/game";
import type { Atlas } from "../atlas";
import { anytimeOffers, useDesk } from "./desk";

export const SPANS = { phase: "this phase", turn: "this turn", game: "all game" };

/** The kernel's any-time actions that give orders. They have controls of their own. */
export const ORDER_ACTIONS = ["standing-order", "routine-order", "usual-orders"];

/** What an order is about: a kind of window, or a routine and its limit. */
export type Subject = Omit<Order, "until">;

export const orderFor = (view: View, { window, routine }: Subject) =>
  view.orders.find((order) => order.window === window && order.routine === routine);

export function hasUsualOrders({ catalog }: Atlas, view: View): boolean {
  return (
    catalog.windows.every(({ id }) => orderFor(view, { window: id })) &&
    catalog.routines.every(({ id, usual }) => !usual || orderFor(view, { routine: id }))
  );
}

export function useOrders(view: View) {
  const desk = useDesk();
  const offers = anytimeOffers(view).filter(({ form }) => ORDER_ACTIONS.includes(form.type));

  function send(type: string, values: Values) {
    const offer = offers.find(({ form }) => form.type === type);
    if (offer) void desk.send(offer, values);
  }

  return {
    disabled: desk.busy || offers.length === 0,
    giveUsual: (until: Until | "never") => send("usual-orders", { until }),
    give({ window, routine, limit }: Subject, until: Until | "never") {
      if (window) send("standing-order", { window, until });
      else send("routine-order", { routine, until, limit: until === "never" ? undefined : limit });
    },
  };
}
