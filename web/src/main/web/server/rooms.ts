// What the server sends about profiles, rooms and bundles.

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
}

export interface NewRoom {
  profile: string;
  rules: string;
  pace: string;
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
  state: "lobby" | "running" | "over" | "parked";
  reason?: string;
  you?: number;
  seats: { seat: number; faction?: string; bot?: string }[];
}

export interface Bundle {
  name: string;
  version: string | null;
  hash: string | null;
  file: string | null;
  state: string;
  rooms: string[];
  problem?: string;
}
