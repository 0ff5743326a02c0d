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

/** What a host may change. In a request, null clears a number. */
export interface Settings {
  pace?: string;
  lastTurn?: number | null;
  deal?: string;
  /** In seconds. */
  deadline?: number | null;
  listed?: boolean;
}

export interface NewRoom extends Settings {
  profile: string;
  rules: string;
  modules: string[];
  seats: { faction?: string; bot?: string; name?: string; open?: boolean }[];
}

export interface SeatToken {
  seat: number;
  token: string | null;
}

export interface SeatChange {
  name?: string;
  faction?: string | null;
  ready?: boolean;
  bot?: string | null;
}

export interface Room extends Settings {
  room: string;
  profile: string;
  rules: string;
  modules: string[];
  state: "lobby" | "running" | "paused" | "parked" | "over" | "closed";
  preview?: "needed" | "asked" | "granted";
  upgradeWaits?: boolean;
  notices?: Notice[];
  reason?: string;
  webhook?: string;
  keyHash?: string;
  turn?: number;
  answerBy?: number;
  you?: number;
  awaited?: boolean;
  undo?: { answer: number; atOnce: boolean; line: number };
  undoRequest?: UndoRequest;
  seats: Chair[];
}

export interface UndoRequest {
  seat: number;
  request: number;
  waitingFor: number[];
  /** The first of this viewer's lines that would be undone. */
  line?: number;
}

export interface Chair {
  seat: number;
  faction?: string;
  bot?: string;
  name?: string;
  ready?: boolean;
  open?: boolean;
  away?: boolean;
}

/** Something that happened to the room. Without `table`, an admin did it. */
export interface Notice {
  at: number;
  text: string;
  table?: boolean;
  seat?: number;
}

/** A room that this browser has a key to, or why the key no longer opens it. */
export interface KnownRoom {
  room: string;
  summary?: Room;
  status?: number;
  detail?: string;
}

/** Without `to`, it is for the whole table. */
export interface Channel {
  to?: number;
  ally?: boolean;
}

export interface Message extends Channel {
  n: number;
  at: number;
  from: number;
  name?: string;
  text: string;
}

export interface Notes {
  text: string;
  revision: number;
}

export interface Bookmark {
  lines: number;
  messages: number;
}

export interface Webhook {
  url: string;
  format: string;
  after: number;
}

export const isHeld = ({ bot, open, away }: Chair) => !!away || !(bot || open);

/** For a move, or for consent to an undo. */
export const needsYou = (room?: Room) =>
  !!room?.awaited || !!room?.undoRequest?.waitingFor.some((seat) => seat === room.you);
