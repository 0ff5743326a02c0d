import type { Action, Catalog, Form } from "./game";
import { postOnce, request } from "./http";
import type { Bundle, NewRoom, Profile, Room, SeatToken } from "./rooms";

const roomPath = (room: string) => `/rooms/${encodeURIComponent(room)}`;

export const listProfiles = () => request<Profile[]>("GET", "/profiles");

export const listBots = () => request<string[]>("GET", "/bots");

export const createRoom = (body: NewRoom) =>
  request<{ room: string; hostToken: string; seats: SeatToken[] }>("POST", "/rooms", { body });

/** A room as one seat sees it, or as a spectator does when there is no token. */
export function roomApi(room: string, token?: string) {
  const path = roomPath(room);
  return {
    token,
    liveUrl: `${location.origin.replace(/^http/, "ws")}/api${path}/live`,
    exportUrl: `/api${path}/export`,
    describe: () => request<Room>("GET", path, { token }),
    catalog: () => request<Catalog>("GET", `${path}/catalog`, { token }),
    draft: (body: Action) => request<Form>("POST", `${path}/drafts`, { token, body }),
    act: (body: Action) => postOnce(`${path}/actions`, { token, body }),
    suggestion: () => request<Action | undefined>("GET", `${path}/suggestion`, { token }),
  };
}

export type RoomApi = ReturnType<typeof roomApi>;

export function hostApi(room: string, token: string) {
  const path = roomPath(room);
  return {
    handSeat: (seat: number, bot: string | null) =>
      request<SeatToken>("PUT", `${path}/seats/${seat}`, { token, body: { bot } }),
    start: () => request<void>("POST", `${path}/start`, { token }),
  };
}

export function adminApi(token: string) {
  return {
    bundles: () => request<Bundle[]>("GET", "/admin/bundles", { token }),
    setPreview: (room: string, profile: string, enabled: boolean) =>
      request<void>(enabled ? "PUT" : "DELETE", `/admin${roomPath(room)}/previews/${profile}`, { token }),
  };
}
