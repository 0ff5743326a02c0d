import { useEffect, useRef, useState } from "preact/hooks";
import type { RoomApi } from "../../server/api";
import type { View } from "../../server/game";
import type { Bookmark, Message } from "../../server/rooms";

/** Fewer new lines than this are on the screen anyway. */
const WORTH_TELLING = 3;
const SAVE_MS = 5000;

export type Reading = ReturnType<typeof useReading>;

/** How far this seat has read. The server keeps it, so that it holds on every device. */
export function useReading(api: RoomApi, connections: number, view: View | undefined, chat: Message[]) {
  const [missed, setMissed] = useState<{ from: number; to: number }>();
  const [messagesRead, setMessagesRead] = useState<number>();
  const stored = useRef<Bookmark>();
  const now = useRef<Bookmark>({ lines: 0, messages: 0 });
  now.current = { lines: view?.chronicle.length ?? 0, messages: messagesRead ?? 0 };

  // A tab connects again whenever it comes back into sight.
  useEffect(() => {
    stored.current = undefined;
    if (!api.token) setMessagesRead((read) => read ?? 0);
    if (!api.token || connections === 0) return;
    let wanted = true;
    const to = now.current.lines;
    api.bookmark().then(
      (bookmark) => {
        if (!wanted) return;
        setMessagesRead((read) => Math.max(read ?? 0, bookmark.messages));
        if (document.hidden) return;
        stored.current = bookmark;
        if (to - bookmark.lines >= WORTH_TELLING && view?.turn)
          setMissed((unread) => ({ from: Math.min(unread?.from ?? to, bookmark.lines), to }));
      },
      () => undefined,
    );
    return () => {
      wanted = false;
    };
  }, [api, connections]);

  useEffect(() => {
    function save() {
      const last = stored.current;
      if (!last || (last.lines === now.current.lines && last.messages === now.current.messages)) return;
      stored.current = now.current;
      api.saveBookmark(now.current).catch(() => {
        stored.current &&= last;
      });
    }
    function lookAway(event: Event) {
      if (event.type !== "pagehide" && !document.hidden) return;
      save();
      stored.current = undefined;
    }
    const timer = setInterval(save, SAVE_MS);
    addEventListener("pagehide", lookAway);
    document.addEventListener("visibilitychange", lookAway);
    return () => {
      clearInterval(timer);
      removeEventListener("pagehide", lookAway);
      document.removeEventListener("visibilitychange", lookAway);
    };
  }, [api]);

  return {
    /** The lines of the chronicle that were written while this seat was not looking. */
    missed: missed ? (view?.chronicle.slice(missed.from, missed.to) ?? []) : [],
    dismiss: () => setMissed(undefined),
    unread: messagesRead === undefined ? [] : chat.filter(({ n }) => n >= messagesRead),
    readChat: () => setMessagesRead((chat.at(-1)?.n ?? -1) + 1),
  };
}
