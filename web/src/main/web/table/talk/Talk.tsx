import { useEffect, useRef, useState } from "preact/hooks";
import { useAround } from "../room/context";
import { Tabs, Tool } from "../room/controls";
import { Chat, Said } from "./Chat";
import { Notes } from "./Notes";

const PEEK_MS = 6000;

/** The button for chat and notes, and the drawer that it opens. The game stays in reach beside it. */
export function Talk() {
  const { room, reading } = useAround();
  const [open, setOpen] = useState(false);
  const [tab, setTab] = useState("chat");
  const [peeked, setPeeked] = useState<number>();
  const drawer = useRef<HTMLElement>(null);
  const opener = useRef<Element | null>(null);
  const unread = reading.unread.filter(({ from }) => from !== room.you);
  const latest = unread.at(-1);

  useEffect(() => {
    const timer = setTimeout(() => setPeeked(latest?.n), PEEK_MS);
    return () => clearTimeout(timer);
  }, [latest?.n]);

  useEffect(() => {
    // On a phone the focus would raise the keyboard over the messages.
    if (open && matchMedia("(hover: hover)").matches) drawer.current?.querySelector("input")?.focus();
  }, [open]);

  function show() {
    opener.current = document.activeElement;
    if (latest) setTab("chat");
    setOpen(true);
  }

  function hide() {
    setOpen(false);
    if (opener.current instanceof HTMLElement) opener.current.focus();
  }

  const seated = room.you !== undefined;
  return (
    <>
      <Tool icon="chat" expanded={open} onClick={open ? hide : show}>
        Chat
        {unread.length > 0 && (
          <span class="count">
            {unread.length}
            <span class="unseen"> unread</span>
          </span>
        )}
      </Tool>
      {!open && latest && latest.n !== peeked && (
        <div class="peek" role="status">
          <Said message={latest} />
        </div>
      )}
      {open && (
        <section
          ref={drawer}
          class="talk"
          aria-label="Chat and notes"
          onKeyDown={(event) => event.key === "Escape" && hide()}
        >
          <div class="talk-head">
            <Tabs
              label="Chat or notes"
              tabs={{ chat: "Messages", ...(seated && { notes: "My notes" }) }}
              value={tab}
              onChange={setTab}
            />
            <button type="button" class="quiet" onClick={hide}>
              Hide
            </button>
          </div>
          {tab === "notes" && seated ? <Notes /> : <Chat />}
        </section>
      )}
    </>
  );
}
