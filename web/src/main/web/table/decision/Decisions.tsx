import "./decision.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { RoomApi } from "../../server/api";
import type { View } from "../../server/game";
import { Problem } from "../../ui/Problem";
import type { Targets } from "../map/targets";
import { Latest } from "../panels/Chronicle";
import { Scenes } from "../panels/Scenes";
import { FactionName } from "../text/Emblem";
import { plain } from "../text/plain";
import { RichText } from "../text/RichText";
import { AnyTime } from "./AnyTime";
import { Countdown } from "./Countdown";
import { DeskContext, useDeskState } from "./desk";
import { PromptBox } from "./PromptBox";

interface Props {
  api: RoomApi;
  view: View;
  closesAt?: number;
  onTargets(targets?: Targets): void;
}

/** Who is awaited, what this seat is asked, what is under way, and what the seat may do unasked. */
export function Decisions({ api, view, closesAt, onTargets }: Props) {
  const desk = useDeskState(api, view, onTargets);
  const box = useRef<HTMLElement>(null);
  const asked = view.prompts[0];
  const event = asked?.event;

  useLayoutEffect(() => {
    if (!event || document.activeElement?.closest("form")) return;
    box.current?.scrollIntoView({ block: "start" });
    // The control just used is gone, so a keyboard would start again from the top of the page.
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
  }, [event]);

  return (
    <DeskContext.Provider value={desk}>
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
      <Scenes scenes={view.scenes} />
      <Latest lines={view.chronicle} />
      {view.you && <AnyTime view={view} />}
      <Problem text={desk.problem} />
    </DeskContext.Provider>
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
