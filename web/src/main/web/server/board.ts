// The parts of board.json and board-layout.json that the map draws.

export type Point = [x: number, y: number];

export interface Territory {
  id: string;
  name: string;
  terrain: string;
  sectors: number[];
  sheltered: boolean;
  "spice-blow": { sector: number; amount: number } | null;
  ornithopters: boolean;
}

export interface Board {
  territories: Territory[];
  locations: { id: string; territory: string; sector: number | null; adjacent: string[] }[];
}

export interface Layout {
  "view-box": [number, number, number, number];
  centre: Point;
  "map-radius": number;
  "ring-radius": number;
  "token-radius": number;
  sectors: { sector: number; marker: Point; number: Point; path: string }[];
  territories: { id: string; path: string; label: { at: Point; rotate: number; size: number; lines: string[] } }[];
  locations: { id: string; path: string; anchor: Point; slots: Point[]; spice?: Point }[];
}
