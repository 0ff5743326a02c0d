import { useState } from "preact/hooks";
import type { Order, Routine, Until, View } from "../../server/game";
import { Dialog } from "../../ui/Dialog";
import { type Atlas, nameIn } from "../atlas";
import { useAtlas } from "../context";
import { Stepper } from "../forms/Stepper";
import { plain } from "../text/plain";
import { RichText } from "../text/RichText";
import { Refused } from "../text/Why";
import { useDesk } from "./desk";
import { hasUsualOrders, orderFor, SPANS, type Subject, useOrders } from "./orders";

const spans = Object.entries(SPANS) as [Until, string][];

/** Passes the kind of window that is open. */
export function QuickOrders({ window, view }: { window: string; view: View }) {
  const { windows } = useAtlas();
  const { disabled, give, giveUsual } = useOrders(view);
  return (
    <fieldset class="quick-orders">
      <legend>Pass “{nameIn(windows, window)}” for me</legend>
      <div class="row">
        {spans.map(([until, span]) => (
          <button type="button" key={until} class="quiet" disabled={disabled} onClick={() => give({ window }, until)}>
            {span}
          </button>
        ))}
        <button type="button" class="quiet usual" disabled={disabled} onClick={() => giveUsual("game")}>
          usual orders
        </button>
      </div>
    </fieldset>
  );
}

/** On a turn to bid: leaves the auctions of this phase to a limit. */
export function BidLimit({ view, least }: { view: View; least: number }) {
  const routine = useAtlas().routines.get("pass-above");
  const { disabled, give } = useOrders(view);
  const [typed, setTyped] = useState<number>();
  if (!routine?.limits) return null;
  const limit = typed ?? Math.min(routine.limits.max, least - 1);
  return (
    <div class="row bid-limit">
      <button
        type="button"
        class="quiet"
        disabled={disabled}
        onClick={() => give({ routine: routine.id, limit }, "phase")}
      >
        This phase, pass above {limit}
      </button>
      <Stepper label="Price limit" {...routine.limits} value={limit} onChange={setTyped} />
    </div>
  );
}

function describe(atlas: Atlas, { window, routine = "", limit }: Order): string {
  if (window) return `Pass “${nameIn(atlas.windows, window)}”`;
  return nameIn(atlas.routines, routine) + (limit === undefined ? "" : `: ${limit}`);
}

/** The usual orders in one tap, the orders that stand, and the way to all the rest. */
export function StandingOrders({ view }: { view: View }) {
  const atlas = useAtlas();
  const { disabled, give, giveUsual } = useOrders(view);
  const [adjusting, setAdjusting] = useState(false);
  const usual = hasUsualOrders(atlas, view);
  const listed = view.orders.filter(
    ({ window, routine }) => !usual || !(window || atlas.routines.get(routine ?? "")?.usual),
  );
  const routines = atlas.catalog.routines.filter((routine) => routine.usual).map(({ name }) => plain(name));
  const holdsCards = !!view.seats.find(({ faction }) => faction === view.you)?.hand?.length;
  return (
    <section class="panel order-panel" aria-label="Standing orders">
      <div class="row spread">
        <button
          type="button"
          role="switch"
          aria-checked={usual}
          disabled={disabled}
          onClick={() => giveUsual(usual ? "never" : "game")}
        >
          Usual orders
        </button>
        <button type="button" class="quiet" onClick={() => setAdjusting(true)}>
          Adjust…
        </button>
      </div>
      <p class="hint">
        {usual && holdsCards
          ? "Every window is passed for you, even one in which a card of yours could be played."
          : `Pass every window. ${routines.join(". ")}.`}
      </p>
      {listed.length > 0 && (
        <div class="orders">
          {listed.map((order) => (
            <p key={order.window ?? order.routine}>
              <span>
                {describe(atlas, order)} <span class="hint">{SPANS[order.until]}</span>
              </span>
              <button type="button" class="quiet" disabled={disabled} onClick={() => give(order, "never")}>
                Ask me again
              </button>
            </p>
          ))}
        </div>
      )}
      {adjusting && <AllOrders view={view} onClose={() => setAdjusting(false)} />}
    </section>
  );
}

function AllOrders({ view, onClose }: { view: View; onClose(): void }) {
  const { catalog } = useAtlas();
  return (
    <Dialog title="Standing orders" onClose={onClose}>
      <Refused text={useDesk().problem} />
      <p class="hint">An order never looks at your hand, so it tells the others nothing about your cards.</p>
      {catalog.routines.map((routine) => (
        <RoutineOrder key={routine.id} routine={routine} view={view} />
      ))}
      {catalog.windows.map(({ id, name }) => (
        <fieldset key={id} class="order">
          <legend>Pass “{plain(name)}”</legend>
          <Spans subject={{ window: id }} view={view} />
        </fieldset>
      ))}
    </Dialog>
  );
}

function RoutineOrder({ routine: { id, name, about, limits }, view }: { routine: Routine; view: View }) {
  const [typed, setTyped] = useState<number>();
  const limit = limits && (typed ?? orderFor(view, { routine: id })?.limit ?? limits.min);
  return (
    <fieldset class="order">
      <legend>{plain(name)}</legend>
      <p class="hint">
        <RichText text={about} />
      </p>
      {limits && <Stepper label="Limit" {...limits} value={limit} onChange={setTyped} />}
      <Spans subject={{ routine: id, limit }} view={view} />
    </fieldset>
  );
}

function Spans({ subject, view }: { subject: Subject; view: View }) {
  const { give } = useOrders(view);
  const { busy } = useDesk();
  const order = orderFor(view, subject);
  // With another limit in the box, no span is the standing one until it is pressed.
  const current = order ? order.limit === subject.limit && order.until : "never";
  return (
    <div class="spans">
      {[["never", "ask me"] as const, ...spans].map(([until, span]) => (
        <button type="button" key={until} aria-pressed={until === current} onClick={() => busy || give(subject, until)}>
          {span}
        </button>
      ))}
    </div>
  );
}
