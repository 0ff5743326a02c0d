import { useEffect, useRef, useState } from "preact/hooks";
import type { RoomApi } from "../server/api";
import type { Catalog, Line, View } from "../server/game";
import { reasonOf } from "../server/http";
import type { Moment } from "../server/review";
import { plain } from "../table/text/plain";

export const EVERYTHING = "everything";

/** Where a replay stands, and through whose eyes. */
export interface Cursor {
  step: number;
  eyes: string;
}

export type Replay = ReturnType<typeof useReplay>;

/** The view at a cursor. One request is under way at a time, so dragging the slider does not pile them up. */
export function useReplay(api: RoomApi, catalog?: Catalog) {
  const [cursor, moveTo] = useState<Cursor>();
  const [shown, setShown] = useState<{ cursor: Cursor; view?: View; problem?: string }>();
  const chronicles = useRef(new Map<string, Line[]>());
  const loading = useRef(false);

  async function load(wanted: Cursor): Promise<View> {
    const known = chronicles.current.get(wanted.eyes) ?? [];
    const { view, lines, chronicle } = await api.replay(wanted.step, wanted.eyes, known.length);
    const all = [...known, ...chronicle.map((line) => addressed(line, catalog))];
    chronicles.current.set(wanted.eyes, all);
    // Nothing can be answered any more, and the result has a place of its own.
    return { ...view, revision: wanted.step, over: false, prompts: [], anytime: [], chronicle: all.slice(0, lines) };
  }

  useEffect(() => {
    if (!cursor && shown) setShown(undefined);
    if (!cursor || cursor === shown?.cursor || loading.current) return;
    loading.current = true;
    void load(cursor)
      .then(
        (view) => ({ cursor, view }),
        (error) => ({ cursor, view: shown?.view, problem: reasonOf(error) }),
      )
      .then((next) => {
        loading.current = false;
        setShown(next);
      });
  }, [cursor, shown]);

  const begun = chronicles.current.size > 0;
  return {
    cursor,
    moveTo,
    begun,
    view: cursor && shown?.view,
    problem: shown?.problem,
    settled: cursor === shown?.cursor,
  };
}

/** A private line says "you", which means nothing among everyone's. */
function addressed({ readers, ...line }: Moment["chronicle"][number], catalog?: Catalog): Line {
  if (!readers?.length) return line;
  const names = readers.map((id) => plain(catalog?.factions.find((faction) => faction.id === id)?.name ?? [id]));
  return { ...line, text: [...line.text, ` (to ${names.join(", ")})`] };
}
