// What the server sends about profiles and rooms.

export interface Profile {
  id: string;
  name: string;
  status: string;
  available: boolean;
  missing: string[];
  rules: string[];
  minSeats: number;
  maxSeats: number;
  required: string[];
  factions: { id: string; name: string }[];
  modules: Module[];
}

export interface Module {
  id: string;
  name: string;
  always: boolean;
  closed: { rules: string; seats: number; reason: string }[];
}

export interface NewRoom {
  profile: string;
  rules: string;
  pace: string;
  modules: string[];
  seats: { faction?: string; bot?: string }[];
}

export interface SeatToken {
  seat: number;
  token: string | null;
}

export interface Room {
  room: string;
  profile: string;
  rules: string;
  pace: string;
  modules: string[];
  state: "lobby" | "running" | "paused" | "parked" | "over" | "closed";
  preview?: "needed" | "asked" | "granted";
  upgradeWaits?: boolean;
  notices?: Notice[];
  reason?: string;
  you?: number;
  seats: { seat: number; faction?: string; bot?: string }[];
}

/** Something that an admin did to the room. */
export interface Notice {
  at: number;
  text: string;
}
