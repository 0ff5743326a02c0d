import type { Rich } from "../../server/game";

/** A place that the open form lists and does not allow. */
export interface ClosedPlace {
  kind: string;
  id: string;
  reason: Rich;
}

/** A location or territory that a click can choose. */
export interface Target {
  kind: string;
  id: string;
  /** The ids of the options that stand for this place. */
  options: string[];
  chosen: boolean;
  /** How many pieces an allocation has put here. */
  count: number;
}

/** What the open form lets the player pick on the map. */
export interface Targets {
  label: string;
  places: Target[];
  closed: ClosedPlace[];
  /** The rules of the action, which are the reason against any place that it does not list. */
  basis: Rich;
  /** The places chosen so far, in the order of their fields. */
  trail: string[];
  /** What the form would carry and cost, once it is complete. */
  tag: string;
  pick(target: Target): void;
}

/** The target for a place that a bundle adds, whose territory and location have one id. */
export const targetAt = (targets: Targets | undefined, id: string) => targets?.places.find((each) => each.id === id);

/** Why a place that is not lit cannot be picked. */
export function reasonAgainst({ closed, basis }: Targets, place: string): Rich {
  return closed.find(({ id }) => id === place)?.reason ?? ["This action does not allow that place.", ...basis];
}
