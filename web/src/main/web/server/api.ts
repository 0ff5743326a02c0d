import type { Action, Catalog, Form, RulesPage } from "./game";
import { postOnce, request } from "./http";
import type { Moment, Review } from "./review";
import type * as Wire from "./rooms";

export const roomPath = (room: string) => `/rooms/${encodeURIComponent(room)}`;

export const listProfiles = () => request<Wire.Profile[]>("GET", "/profiles");

export const listBots = () => request<string[]>("GET", "/bots");

export const listOpenRooms = () => request<Wire.Room[]>("GET", "/rooms");

export const listWebhookHosts = () => request<string[]>("GET", "/webhook-hosts");

export const describeRooms = (rooms: { room: string; token?: string }[]) =>
  request<Wire.KnownRoom[]>("POST", "/my-rooms", { body: { rooms } });

export const createRoom = (body: Wire.NewRoom) =>
  request<{ room: string; hostToken: string; seats: Wire.SeatToken[] }>("POST", "/rooms", { body });

/** The host's token may do this to any seat, and a seat's token to its own. */
function seating(path: string, token?: string) {
  return {
    handSeat: (seat: number, body: { bot: string | null; open?: boolean }) =>
      request<Wire.SeatToken>("PUT", `${path}/seats/${seat}`, { token, body }),
    changeSeat: (seat: number, body: Wire.SeatChange) =>
      request<Wire.Room>("PATCH", `${path}/seats/${seat}`, { token, body }),
  };
}

/** A room as one seat sees it, or as a spectator does when there is no token. */
export function roomApi(room: string, token?: string) {
  const path = roomPath(room);
  return {
    token,
    liveUrl: `${location.origin.replace(/^http/, "ws")}/api${path}/live`,
    exportUrl: `/api${path}/export`,
    describe: () => request<Wire.Room>("GET", path, { token }),
    reference: () => request<RulesPage[]>("GET", `${path}/reference`, { token }),
    catalog: () => request<Catalog>("GET", `${path}/catalog`, { token }),
    draft: (body: Action) => request<Form>("POST", `${path}/drafts`, { token, body }),
    act: (body: Action) => postOnce(`${path}/actions`, { token, body }),
    suggestion: () => request<Action | undefined>("GET", `${path}/suggestion`, { token }),
    ...seating(path, token),
    claim: (seat: number, name: string) =>
      request<Wire.SeatToken>("POST", `${path}/seats/${seat}/claim`, { body: { name } }),
    messages: (since: number) => request<Wire.Message[]>("GET", `${path}/chat?since=${since}`, { token }),
    say: (text: string, channel: Wire.Channel) =>
      request<Wire.Message>("POST", `${path}/chat`, { token, body: { text, ...channel } }),
    undo: (answer: number) => request<Wire.Room>("POST", `${path}/undo`, { token, body: { answer } }),
    vote: (asked: number, agree: boolean) =>
      request<Wire.Room>("POST", `${path}/undo/votes`, { token, body: { request: asked, agree } }),
    review: () => request<Review>("GET", `${path}/review`),
    replay: (step: number, eyes: string, since: number) =>
      request<Moment>("GET", `${path}/replay?step=${step}&as=${encodeURIComponent(eyes)}&since=${since}`),
    notes: () => request<Wire.Notes>("GET", `${path}/notes`, { token }),
    saveNotes: (body: Wire.Notes) => request<Wire.Notes>("PUT", `${path}/notes`, { token, body, keepalive: true }),
    bookmark: () => request<Wire.Bookmark>("GET", `${path}/bookmark`, { token }),
    saveBookmark: (body: Wire.Bookmark) => request<void>("PUT", `${path}/bookmark`, { token, body, keepalive: true }),
  };
}

export type RoomApi = ReturnType<typeof roomApi>;

export function hostApi(room: string, token: string) {
  const path = roomPath(room);
  return {
    ...seating(path, token),
    change: (body: Wire.Settings) => request<Wire.Room>("PATCH", path, { token, body }),
    connect: (body: Wire.Webhook) => request<Wire.Room>("PUT", `${path}/webhook`, { token, body }),
    disconnect: () => request<Wire.Room>("DELETE", `${path}/webhook`, { token }),
    askForPreview: () => request<Wire.Room>("POST", `${path}/preview-request`, { token }),
    start: () => request<void>("POST", `${path}/start`, { token }),
  };
}

export type HostApi = ReturnType<typeof hostApi>;
