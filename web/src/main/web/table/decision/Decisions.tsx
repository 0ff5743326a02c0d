import "./decision.css";
import { useLayoutEffect, useRef } from "preact/hooks";

import type { View } from "../../server/game";
import { Deals } from "../deals/Deals";
import { isPlanning } from "../moments/battles";
import { Latest } from "../panels/Chronicle";
import { Scenes } from "../panels/Scenes";
import { FactionName } from "../text/Emblem";
import { plain } from "../text/plain";
import { RichText } from "../text/RichText";
import { Refused } from "../text/Why";
import { AnyTime } from "./AnyTime";
import { Countdown } from "./Countdown";
import { useDesk } from "./desk";
import { PromptBox } from "./PromptBox";
import { StandingOrders } from "./StandingOrders";

interface Props {
  view: View;
  closesAt?: number;
}

/** Who is awaited, what this seat is asked, what is under way, and what the seat may do unasked. */
export function Decisions({ view, closesAt }: Props) {
  const desk = useDesk();
  const box = useRef<HTMLElement>(null);
  const asked = view.prompts[0];
  const event = asked?.event;

  useLayoutEffect(() => {
    if (!event || document.activeElement?.closest("form")) return;
    box.current?.closest(".dock")?.scrollTo(0, 0);
    // One click sends these actions, so their warnings come before the room's news.
    [...(box.current?.querySelectorAll(".prompt > .form-note") ?? [])].at(-1)?.scrollIntoView({ block: "nearest" });
    // The control just used is gone, so a keyboard would start again from the top of the page.
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  }, [event]);

  return (
    <>
      <section ref={box} class={asked ? "panel decision asked" : "panel decision"} tabIndex={-1} aria-label="Decision">
        <p class="unseen" role="status">
          {asked && `Your move: ${plain(asked.title)}`}
        </p>
        {closesAt !== undefined && <Countdown key={view.awaiting?.event} closesAt={closesAt} />}
        {view.prompts.map((prompt) => (
          <PromptBox key={prompt.event} prompt={prompt} view={view} />
        ))}
        {!asked && view.awaiting && <Awaiting awaiting={view.awaiting} />}
      </section>
      <Deals view={view} />
      <Scenes scenes={view.scenes.filter(({ kind }) => kind !== "battle" || !isPlanning(view))} />
      <Latest lines={view.chronicle} />
      {view.you && <StandingOrders view={view} />}
      {view.you && <AnyTime view={view} />}
      <Refused text={desk.problem} />
    </>
  );
}

function Awaiting({ awaiting }: { awaiting: NonNullable<View["awaiting"]> }) {
  return (
    <>
      <h2>{awaiting.window ? "Open to responses from" : "Waiting for"}</h2>
      <p class="row">
        {awaiting.seats.map((faction) => (
          <FactionName key={faction} id={faction} />
        ))}
      </p>
      <p class="hint">
        <RichText text={awaiting.title} />
      </p>
    </>
  );
}
