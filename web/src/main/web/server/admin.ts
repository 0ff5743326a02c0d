// What an admin may ask of the server. None of it holds a secret of a game.
import { roomPath } from "./api";
import { request } from "./http";
import type { Profile, Room, SeatToken } from "./rooms";

/** How many rooms or audit entries the server lists at a time. */
export const PAGE = 50;

/** Sending a jar, or replaying every room, takes longer than other requests. */
const LONG_MS = 600_000;

export interface Bundle {
  name: string;
  version: string | null;
  hash: string | null;
  /** Null for a jar that only games keep. */
  file: string | null;
  state: "active" | "superseded" | "retired" | "failed";
  rooms: string[];
  problem?: string;
}

export type AdminProfile = Profile & { openToAll: boolean };

export interface RoomEntry {
  room: string;
  created: number;
  changed: number;
  /** Absent if the room's own record is damaged. */
  summary?: Room;
}

export interface RoomSearch {
  search?: string;
  state?: string;
  asking?: boolean;
  offset: number;
}

export interface AuditEntry {
  n: number;
  at: number;
  client: string;
  action: string;
  target: string;
  outcome: string;
}

export interface Source {
  name: string;
  version: string;
  hash: string;
}

export interface UpgradeReport {
  room: string;
  outcome: "current" | "now" | "checkpoint" | "rewind" | "refused";
  changes: { from: Source; to: Source }[];
  reason?: string;
}

export function adminApi(token: string) {
  const call = <T>(method: string, path: string, body?: unknown, timeoutMs?: number) =>
    request<T>(method, `/admin${path}`, { token, body, timeoutMs });
  const toggle = (path: string, on: boolean) => call<unknown>(on ? "PUT" : "DELETE", path);
  const preview = (profile: string) => `/previews/${encodeURIComponent(profile)}`;
  return {
    rooms: ({ search = "", state = "", asking = false, offset }: RoomSearch) =>
      call<RoomEntry[]>(
        "GET",
        `/rooms?${new URLSearchParams({ search, state, asking: `${asking}`, offset: `${offset}` })}`,
      ),
    act: (room: string, act: "pause" | "resume" | "close" | "rewind") => call<Room>("POST", `${roomPath(room)}/${act}`),
    deleteRoom: (room: string) => call<unknown>("DELETE", roomPath(room)),
    handSeat: (room: string, seat: number, bot: string | null) =>
      call<SeatToken>("PUT", `${roomPath(room)}/seats/${seat}`, { bot }),
    setPreview: (room: string, profile: string, on: boolean) => toggle(roomPath(room) + preview(profile), on),
    openPreview: (profile: string, on: boolean) => toggle(preview(profile), on),
    upgrade: (room: string, dryRun: boolean, rewind: boolean) =>
      call<UpgradeReport>("POST", `${roomPath(room)}/upgrade`, { dryRun, rewind }, LONG_MS),
    upgradeAll: (dryRun: boolean) => call<UpgradeReport[]>("POST", "/upgrade", { dryRun }, LONG_MS),
    bundles: () => call<Bundle[]>("GET", "/bundles"),
    upload: (jar: Blob) => call<Bundle>("POST", "/bundles", jar, LONG_MS),
    retire: (hash: string, on: boolean) => toggle(`/bundles/${hash}/retired`, on),
    profiles: () => call<AdminProfile[]>("GET", "/profiles"),
    audit: (before?: number) => call<AuditEntry[]>("GET", before ? `/audit?before=${before}` : "/audit"),
  };
}

export type AdminApi = ReturnType<typeof adminApi>;
