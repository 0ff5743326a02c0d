import type { Action, Catalog, Form } from "./game";
import { postOnce, request } from "./http";
import type { NewRoom, Profile, Room, SeatToken } from "./rooms";

export const roomPath = (room: string) => `/rooms/${encodeURIComponent(room)}`;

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
    askForPreview: () => request<Room>("POST", `${path}/preview-request`, { token }),
    start: () => request<void>("POST", `${path}/start`, { token }),
  };
}
