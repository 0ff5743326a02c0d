import "./off-map.css";
import { useState } from "preact/hooks";
import type { Rich, View } from "../../server/game";
import { Dialog } from "../../ui/Dialog";
import { useAtlas } from "../context";
import { liveryOf } from "../text/Emblem";
import { plain } from "../text/plain";
import { RichText } from "../text/RichText";
import { piecesIn } from "./arrangement";
import { PlaceFacts } from "./Inspector";
import { PieceShape } from "./Pieces";
import { type Targets, targetAt } from "./targets";

/** Places off the map, as tiles beneath it. A click picks a lit one, and explains any other. */
export function OffMap({ view, targets }: { view: View; targets?: Targets }) {
  const atlas = useAtlas();
  const [explained, explain] = useState<string>();
  const places = view.board.places.filter(({ anchor }) => !anchor);
  const open = places.find(({ id }) => id === explained);
  if (places.length === 0) return null;
  return (
    <div class="off-map">
      {places.map(({ id, name, faction, notes }) => {
        const target = targetAt(targets, id);
        const contested = view.scenes.some(({ territory }) => territory === id);
        return (
          <button
            type="button"
            key={id}
            class={`tile ${target ? "target" : targets ? "dim" : ""} ${contested ? "contested" : ""}`}
            style={faction ? { "--livery": liveryOf(atlas, faction).color } : undefined}
            data-place={id}
            aria-pressed={target?.chosen}
            onClick={() => (target ? targets?.pick(target) : explain(id))}
          >
            <b>{plain(name)}</b>
            <span class="garrison pieces">
              {piecesIn(view.board, id).map((piece, index) => (
                <svg key={index} viewBox="-14.5 -14.5 28 28" aria-hidden="true">
                  <PieceShape piece={piece} />
                </svg>
              ))}
              {!!target?.count && <b>+{target.count}</b>}
            </span>
            {notes.map((note, index) => (
              <small key={index}>
                <RichText text={withoutRules(note)} inert />
              </small>
            ))}
          </button>
        );
      })}
      {open && (
        <Dialog title={plain(open.name)} onClose={() => explain(undefined)}>
          <PlaceFacts place={open} board={view.board} />
        </Dialog>
      )}
    </div>
  );
}

/** A tile has no room for a rule's id, nor for the brackets around it. */
function withoutRules(note: Rich): Rich {
  const isRule = (part?: Rich[number]) => typeof part === "object" && part.kind === "rule";
  return note.flatMap((part, index): Rich => {
    if (typeof part !== "string") return isRule(part) ? [] : [part];
    const opened = isRule(note[index + 1]) ? part.replace(/\s*\(?$/, "") : part;
    return [isRule(note[index - 1]) ? opened.replace(/^\)/, "") : opened];
  });
}
