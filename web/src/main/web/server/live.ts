import type { RoomApi } from "./api";
import type { View } from "./game";
import { Refusal } from "./http";
import type { Room } from "./rooms";

export interface Push {
  room: Room;
  view?: View;
}

interface Listener {
  onPush(push: Push): void;
  onLost(): void;
  onRefused(refusal: Refusal): void;
}

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8000;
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
      const push: Partial<Push> = JSON.parse(message.data);
      if (!push.room) return;
      delay = FIRST_RETRY_MS;
      listener.onPush({ ...push, room: push.room });
    };
    opened.onclose = () => void recover(opened);
  }

  async function recover(closed: WebSocket) {
    listener.onLost();
    // A browser is not told why a handshake failed, so ask over HTTP whether trying again can help.
    const answer = await api.describe().catch((error: unknown) => error);
    if (socket !== closed) return;
    if (answer instanceof Refusal && FINAL_STATUSES.includes(answer.status)) {
      listener.onRefused(answer);
      return;
    }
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
