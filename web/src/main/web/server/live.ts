import type { RoomApi } from "./api";
import type { View } from "./game";
import { Refusal } from "./http";
import type { Room } from "./rooms";

export interface Push {
  room: Room;
  view?: View;
  /** The milliseconds left in a timed window. */
  closesIn?: number;
}

interface Listener {
  onPush(push: Push): void;
  onLost(): void;
  onRefused(refusal: Refusal): void;
}

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8000;
/** The server refuses a socket by closing it with this code plus an HTTP status. */
const REFUSAL_CODES = 4000;
const FINAL_STATUSES = [401, 403, 404];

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
    opened.onopen = () => opened.send(JSON.stringify({ token: api.token }));
    opened.onmessage = (message) => {
      delay = FIRST_RETRY_MS;
      listener.onPush(JSON.parse(message.data));
    };
    opened.onclose = recover;
  }

  function recover({ code, reason }: CloseEvent) {
    const status = code - REFUSAL_CODES;
    if (FINAL_STATUSES.includes(status)) {
      listener.onRefused(new Refusal(status, reason));
      return;
    }
    listener.onLost();
    timer = setTimeout(connect, delay * (0.5 + Math.random()));
    delay = Math.min(delay * 2, LONGEST_RETRY_MS);
  }

  // A phone that slept can hold a dead socket that still looks open.
  function wake() {
    if (!document.hidden) connect();
  }

  connect();
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  return () => {
    removeEventListener("online", wake);
    document.removeEventListener("visibilitychange", wake);
    hangUp();
  };
}
