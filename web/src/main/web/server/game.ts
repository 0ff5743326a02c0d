// What the server sends during a game. docs/views.md describes each field.
import type { Board, Layout } from "./board";

export interface Part {
  kind: string;
  id: string;
  name: string;
}

export type Rich = (string | Part)[];

export interface View {
  revision: number;
  turn: number;
  phase: string;
  over: boolean;
  winners: string[];
  outcome?: Rich;
  you?: string;
  awaiting?: { event: string; title: Rich; seats: string[]; window?: string; timed: boolean };
  prompts: Prompt[];
  anytime: (Form & { event: string })[];
  orders: Order[];
  chronicle: Line[];
  board: {
    storm: number;
    exposed: string[];
    stacks: Stack[];
    spice: { location: string; amount: number }[];
    markers: Marker[];
    places: Place[];
    tokens: Token[];
  };
  seats: Seat[];
  piles: { id: string; name: Rich; count: number; cards: Rich[] }[];
  scenes: Scene[];
  deals: Deal[];
}

export type Until = "phase" | "turn" | "game";

/** It has a window or a routine. */
export interface Order {
  window?: string;
  routine?: string;
  limit?: number;
  until: Until;
}

export interface Routine {
  id: string;
  name: Rich;
  about: Rich;
  usual: boolean;
  limits?: { min: number; max: number };
}

export interface Deal {
  id: string;
  from: string;
  to: string;
  terms: Rich;
  gives: number;
  asks: number;
  struck: boolean;
  secret?: Rich;
  cancelling?: string;
}

export interface Prompt {
  event: string;
  title: Rich;
  window?: string;
  actions: Form[];
}

export interface Line {
  n: number;
  turn: number;
  phase: string;
  secret: boolean;
  key: string;
  text: Rich;
}

export interface Stack {
  location: string;
  faction: string;
  kind: string;
  count: number;
  elite: boolean;
  passive: boolean;
}

export interface Marker {
  location: string;
  faction: string;
  kind: string;
  label: Rich;
  face?: string;
}

/** A land that a bundle adds. Without an anchor it is off the map. */
export interface Place {
  id: string;
  name: Rich;
  anchor?: string;
  stronghold: boolean;
  faction?: string;
  notes: Rich[];
}

export interface Token {
  at: string;
  faction?: string;
  symbol: string;
  label: Rich;
}

export interface ForceCount {
  kind: string;
  count: number;
}

export interface Seat {
  faction: string;
  circle?: number;
  ally?: string;
  spice?: number;
  bribes: number;
  handSize?: number;
  hand?: string[];
  traitors?: string[];
  strongholds: number;
  reserves: ForceCount[];
  tanks: ForceCount[];
  leaders: { id: string; dead: boolean; deaths: number; holder?: string; foughtIn?: string }[];
  badges: { label: Rich; about: Rich }[];
  notes: Rich[];
}

export interface Scene {
  kind: string;
  title: Rich;
  territory?: string;
  cards: string[];
  rows: { faction?: string; text: Rich }[];
}

export type Values = Record<string, unknown>;

export type Action = Values & { type: string; event: string };

export interface Form {
  type: string;
  label: Rich;
  power?: string;
  fields: Field[];
  values: Values;
  complete: boolean;
  price?: number;
  notes: Rich[];
}

export type Field = { name: string; label: Rich; problem?: Rich } & (
  | { kind: "one"; options: Option[] }
  | { kind: "some"; options: Option[]; min: number; max: number }
  | { kind: "number"; min: number; max: number }
  | { kind: "allocation"; slots: (Option & { max: number })[]; min: number; max: number }
  | { kind: "text"; min: number; max: number }
);

export type FieldOf<Kind extends Field["kind"]> = Extract<Field, { kind: Kind }>;

export interface Option {
  id: string;
  label: Rich;
  ref?: { kind: string; id: string };
  closed?: Rich;
}

export interface Catalog {
  phases: { id: string; name: Rich }[];
  windows: { id: string; name: Rich }[];
  lastTurn: number;
  factions: {
    id: string;
    name: Rich;
    color: string;
    icon: string;
    startSpice: number;
    start: { forces: number; territories: string[] }[];
    freeRevivals: number;
    handLimit: number;
  }[];
  routines: Routine[];
  powers: { id: string; name: Rich; rule: string; faction?: string }[];
  why: Record<string, string[] | undefined>;
  hearsay: string[];
  forces: { id: string; name: Rich; faction: string; elite: boolean }[];
  leaders: { id: string; name: Rich; faction: string; strength: number }[];
  cards: { id: string; name: Rich; kind: string; kindName: Rich; text: Rich; copies: number }[];
  map: { board: Board; layout: Layout };
}

export interface RulesPage {
  id: string;
  markdown: string;
}
