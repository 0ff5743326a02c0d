// Tokens arrive in a link's fragment, which no server or proxy logs, and then live in the browser's storage.

export interface RoomKeys {
  seat?: string;
  host?: string;
  /** The seat tokens that the host was given, by seat index. */
  invites: Record<number, string>;
}

const ROOM = "sietch.room.";
const HASH = "sietch.hash.";
const ADMIN = "sietch.admin";

/** Reads the fragment and clears it, so that the address bar is safe to share. */
function takeFragment(): URLSearchParams {
  const fragment = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  return fragment;
}

function stored(room: string): RoomKeys {
  try {
    return { invites: {}, ...JSON.parse(localStorage.getItem(ROOM + room) ?? "{}") };
  } catch {
    return { invites: {} };
  }
}

/** The keys for a room: from the link just opened, else from this tab, else from this browser. */
export function claimKeys(room: string): RoomKeys {
  const fragment = takeFragment();
  const known = stored(room);
  const keys = {
    ...known,
    seat: fragment.get("seat") ?? sessionStorage.getItem(ROOM + room) ?? known.seat,
    host: fragment.get("host") ?? known.host,
  };
  if (fragment.has("seat") || fragment.has("host")) saveKeys(room, keys);
  return keys;
}

export function saveKeys(room: string, keys: RoomKeys): void {
  if (keys.seat) sessionStorage.setItem(ROOM + room, keys.seat);
  else sessionStorage.removeItem(ROOM + room);

  // A host who tries a friend's link sits there in that tab only, and keeps their own seat.
  const own = stored(room).seat;
  const invited = Object.values(keys.invites);
  const visiting = own && keys.seat && invited.includes(own) && invited.includes(keys.seat);
  localStorage.setItem(ROOM + room, JSON.stringify({ ...keys, seat: visiting ? own : keys.seat }));
}

export function knownRooms(): { room: string; token?: string }[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(ROOM))
    .map((key) => key.slice(ROOM.length))
    .sort()
    .map((room) => ({ room, token: stored(room).seat }));
}

/** The hash of a game's key as this browser first saw it. A server could show another one at the end. */
export const firstKeyHash = (room: string) => localStorage.getItem(HASH + room);

export function noteKeyHash(room: string, hash: string): void {
  if (!firstKeyHash(room)) localStorage.setItem(HASH + room, hash);
}

export function forgetRoom(room: string): void {
  localStorage.removeItem(HASH + room);
  localStorage.removeItem(ROOM + room);
  sessionStorage.removeItem(ROOM + room);
}

export function roomLink(room: string, { seat, host }: { seat?: string; host?: string } = {}): string {
  const fragment = new URLSearchParams({ ...(seat && { seat }), ...(host && { host }) }).toString();
  return `${location.origin}/rooms/${room}${fragment && `#${fragment}`}`;
}

export function saveAdminToken(token: string | null): void {
  if (token) localStorage.setItem(ADMIN, token);
  else localStorage.removeItem(ADMIN);
}

export function claimAdminToken(): string | null {
  const token = takeFragment().get("token");
  if (token) saveAdminToken(token);
  return localStorage.getItem(ADMIN);
}
