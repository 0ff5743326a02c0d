// The tab's title and badge, a browser notification and a chime, for a player who is looking elsewhere.
import { useEffect, useRef } from "preact/hooks";
import { preference } from "../../server/preferences";

let speaker: AudioContext | undefined;

/** Two rising notes, made here so that no file is fetched. */
export function chime(): void {
  speaker ??= new AudioContext();
  const context = speaker;
  void context.resume();
  [392, 587.33].forEach((pitch, index) => {
    const start = context.currentTime + index * 0.14;
    const tone = new OscillatorNode(context, { frequency: pitch });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setTargetAtTime(0.18, start, 0.01);
    volume.gain.setTargetAtTime(0, start + 0.06, 0.18);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 1.2);
  });
}

/** Browsers offer notifications only to pages on https or on this machine. */
export const canNotify = () => isSecureContext && "Notification" in window;

function notify(tag: string, body: string): Notification | undefined {
  if (!preference("notify") || !canNotify() || Notification.permission !== "granted") return;
  if (!document.hidden && document.hasFocus()) return;
  try {
    const note = new Notification("Your move in Sietch", { body, tag, icon: "/icon.svg" });
    note.onclick = () => window.focus();
    return note;
  } catch {
    // Phones allow only a service worker to make one.
    return;
  }
}

/** Calls the player when one of `rooms` begins to await them. Undefined stands for not known yet. */
export function useAttention(rooms: string[] | undefined, what: string, unread = 0): void {
  const before = useRef<string[]>();
  const count = rooms?.length ?? 0;

  useEffect(() => {
    const move = count === 0 ? "" : count === 1 ? "● Your move · " : `● Your move in ${count} games · `;
    document.title = `${unread ? `(${unread}) ` : ""}${move}Sietch`;
    document.querySelector("link[rel=icon]")?.setAttribute("href", count ? "/icon-awaited.svg" : "/icon.svg");
    navigator.setAppBadge?.(count).catch(() => undefined);
  }, [count, unread]);

  useEffect(() => {
    const known = before.current;
    before.current = rooms;
    const fresh = known && rooms?.find((room) => !known.includes(room));
    if (!fresh) return;
    if (preference("sound")) chime();
    const note = notify(fresh, what);
    return () => note?.close();
  }, [rooms?.join()]);
}
