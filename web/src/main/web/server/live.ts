import type { RoomApi } from "./api";
import type { Line, View } from "./game";
import { Refusal } from "./http";
import type { Message, Room } from "./rooms";

export interface Push {
  room: Room;
  view?: View;
  chat?: Message[];
  /** The milliseconds left in a timed window. */
  closesIn?: number;
}

/** On the wire, a view lacks the fields named in `kept`, and the chronicle lines that this connection has had. */
type Changes = Push & { kept?: (keyof View)[] };

function whole(last: View | undefined, changed: View, kept: (keyof View)[]): View {
  if (!last) return changed;
  const held = Object.fromEntries(kept.map((field) => [field, last[field]]));
  return { ...held, ...changed, chronicle: continued(last.chronicle, changed.chronicle) };
}

/** After a rewind, the lines start again from the first. */
function continued(known: Line[], pushed: Line[]): Line[] {
  const first = pushed[0];
  return first ? [...known.filter((line) => line.n < first.n), ...pushed] : known;
}

interface Listener {
  onPush(push: Push, firstOfConnection: boolean): void;
  onLost(): void;
  onRefused(refusal: Refusal): void;
}

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8000;
/** The server refuses a socket by closing it with this code plus an HTTP status. */
const REFUSAL_CODES = 4000;
const FINAL_STATUSES = [401, 403, 404];

const RETRY = "sietch-retry";

export const reconnectNow = () => dispatchEvent(new Event(RETRY));

/** Keeps a socket to the room open until the returned function is called. */
export function follow(api: RoomApi, listener: Listener): () => void {
  let socket: WebSocket | undefined;
  let timer: number | undefined;
  let delay = FIRST_RETRY_MS;

  function hangUp() {
    clearTimeout(timer);
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
    socket = undefined;
  }

  function connect() {
    hangUp();
    const opened = new WebSocket(api.liveUrl);
    socket = opened;
    let last: View | undefined;
    let first = true;
    opened.onopen = () => opened.send(JSON.stringify({ token: api.token, changesOnly: true }));
    opened.onmessage = (message) => {
      delay = FIRST_RETRY_MS;
      const { room, view, kept = [], chat, closesIn }: Changes = JSON.parse(message.data);
      if (view) last = whole(last, view, kept);
      listener.onPush({ room, view: last, chat, closesIn }, first);
      first = false;
    };
    opened.onclose = recover;
  }

  function recover({ code, reason }: CloseEvent) {
    const status = code - REFUSAL_CODES;
    if (FINAL_STATUSES.includes(status)) {
      listener.onRefused(new Refusal(status, reason));
      return;
    }
    retry();
  }

  function retry() {
    listener.onLost();
    timer = setTimeout(connect, delay * (0.5 + Math.random()));
    delay = Math.min(delay * 2, LONGEST_RETRY_MS);
  }

  // A phone that slept can hold a dead socket that still looks open.
  function wake() {
    if (!document.hidden) connect();
  }

  // An open socket can take minutes to notice that the network is gone.
  function drop() {
    hangUp();
    retry();
  }

  connect();
  addEventListener("online", connect);
  addEventListener("offline", drop);
  addEventListener(RETRY, connect);
  document.addEventListener("visibilitychange", wake);
  return () => {
    removeEventListener("online", connect);
    removeEventListener("offline", drop);
    removeEventListener(RETRY, connect);
    document.removeEventListener("visibilitychange", wake);
    hangUp();
  };
}
