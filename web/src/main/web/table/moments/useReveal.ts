import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { View } from "../../server/game";
import { isPlanning, reportAt, revealedBattles } from "./battles";

const LINGER_MS = 10_000;

/**
 * Which battle is laid open. One opens when its plans are revealed, and leaves by itself some time after the Battle
 * phase, or when the map is needed. One that the viewer asked for stays.
 */
export function useReveal(view: View, mapNeeded: boolean) {
  const battles = useMemo(() => revealedBattles(view.chronicle), [view.chronicle]);
  const [shown, setShown] = useState<{ n: number; asked: boolean }>();
  const latest = battles.at(-1) ?? -1;
  const fighting = view.phase === "battle" && !view.over;
  const begun = view.chronicle.findLast(({ key }) => key === "battle.begins")?.n;
  const underWay = begun === latest && view.scenes.some(({ kind }) => kind === "battle");
  const known = useRef(underWay ? -1 : latest);

  useLayoutEffect(() => {
    // Bots may fight several battles between two pushes, so this opens the first that is new.
    const fresh = battles.find((n) => n > known.current && (!underWay || n === latest));
    const own = (n: number) => reportAt(view.chronicle, n)?.sides.some(({ faction }) => faction === view.you);
    // Others' battles do not push aside the result of the viewer's own.
    setShown((open) =>
      fresh === undefined ? undefined : open && own(open.n) && !own(fresh) ? open : { n: fresh, asked: false },
    );
    known.current = latest;
  }, [latest]);

  const planning = isPlanning(view);
  useLayoutEffect(() => {
    if (planning) setShown(undefined);
  }, [planning]);

  const fleeting = shown?.asked === false && !fighting;
  useEffect(() => {
    const timer = fleeting ? setTimeout(() => setShown(undefined), mapNeeded ? 0 : LINGER_MS) : undefined;
    return () => clearTimeout(timer);
  }, [fleeting, mapNeeded, shown]);

  return {
    battles,
    shown: shown?.n,
    show: (n?: number) => setShown(n === undefined ? undefined : { n, asked: true }),
  };
}
