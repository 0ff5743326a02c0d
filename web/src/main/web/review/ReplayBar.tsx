import "./review.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { View } from "../server/game";
import { nameIn } from "../table/atlas";
import { useAtlas } from "../table/context";
import { Secrets, Spice } from "../table/panels/SeatFacts";
import { useAround } from "../table/room/context";
import { Pick } from "../table/room/controls";
import { FactionName } from "../table/text/Emblem";
import { RichText } from "../table/text/RichText";
import { Problem } from "../ui/Problem";
import { type Cursor, EVERYTHING } from "./useReplay";
import { useReview } from "./useReview";

const AUTOPLAY_MS = 1200;
const LINES_SHOWN = 3;

const GLYPHS = {
  "Previous phase": "M6 5h2v14H6Zm13 0v14l-10-7Z",
  "Previous step": "M16 5v14L7 12Z",
  "Next step": "M8 5v14l9-7Z",
  "Next phase": "M16 5h2v14h-2ZM5 5v14l10-7Z",
};

/** The controls of a replay, in place of the decision. */
export function ReplayBar({ cursor }: { cursor: Cursor }) {
  const { replay, room } = useAround();
  const { phases, factions } = useAtlas();
  const { value: review, problem } = useReview();
  const [playing, setPlaying] = useState(false);
  const slider = useRef<HTMLInputElement>(null);
  const { step, eyes } = cursor;
  const last = (review?.steps ?? 1) - 1;
  const go = (to: number) => replay.moveTo({ eyes, step: Math.min(Math.max(to, 0), last) });

  useEffect(() => slider.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    if (step === last) setPlaying(false);
    const timer = playing && replay.settled ? setTimeout(() => go(step + 1), AUTOPLAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [playing, cursor, replay.settled]);

  const chapters = review?.chapters ?? [];
  const chapter = chapters.findLast((each) => each.step <= step);
  const place = chapter && (chapter.turn === 0 ? "Setup" : `Turn ${chapter.turn} · ${nameIn(phases, chapter.phase)}`);
  const targets: Record<keyof typeof GLYPHS, number> = {
    "Previous phase": chapters.findLast((each) => each.step < step)?.step ?? 0,
    "Previous step": step - 1,
    "Next step": step + 1,
    "Next phase": chapters.find((each) => each.step > step)?.step ?? last,
  };
  const seats = room.seats.map(({ faction = "" }) => [faction, nameIn(factions, faction)] as const);

  return (
    <>
      <section class="panel replay" aria-label="Replay" aria-busy={!replay.settled}>
        <div class="row spread">
          <h2>Replay</h2>
          <span class="hint">
            Step {step + 1} of {last + 1}
          </span>
          <button type="button" class="quiet" onClick={() => replay.moveTo(undefined)}>
            Leave the replay
          </button>
        </div>
        <input
          ref={slider}
          type="range"
          aria-label="Moment of the game"
          aria-valuetext={`${place}, step ${step + 1}`}
          max={last}
          value={step}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <div class="transport">
          {(Object.keys(GLYPHS) as (keyof typeof GLYPHS)[]).map((name) => (
            <button type="button" key={name} aria-label={name} title={name} onClick={() => go(targets[name])}>
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={GLYPHS[name]} />
              </svg>
            </button>
          ))}
          <button type="button" class="primary" onClick={() => setPlaying(!playing && step < last)}>
            {playing ? "Pause" : "Play"}
          </button>
        </div>
        <Pick
          label="Seen by"
          options={[[EVERYTHING, "Everything shown"], ...seats, ["spectator", "A spectator"]]}
          value={eyes}
          onChange={(other) => replay.moveTo({ step, eyes: other })}
        />
        <Problem text={replay.problem ?? problem} />
        <div class="replay-lines" role="status">
          {replay.view?.chronicle.slice(-LINES_SHOWN).map((line) => (
            <p key={line.n}>
              <RichText text={line.text} />
            </p>
          ))}
        </div>
      </section>
      {eyes === EVERYTHING && replay.view && <Hands view={replay.view} />}
    </>
  );
}

function Hands({ view }: { view: View }) {
  return (
    <details class="panel replay-hands">
      <summary>Every hand at this moment</summary>
      {view.seats.map((seat) => (
        <div key={seat.faction} class="stack">
          <h3 class="row spread">
            <FactionName id={seat.faction} />
            <Spice amount={seat.spice} />
          </h3>
          <Secrets seat={seat} />
        </div>
      ))}
    </details>
  );
}
