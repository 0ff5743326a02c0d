import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Atlas } from "./atlas";

/** What stays the same for a whole game, so that reading it never causes a render. */
export interface Surroundings {
  atlas: Atlas;
  showRule(id: string): void;
  showCard(id: string): void;
}

export const SurroundingsContext = createContext<Surroundings | undefined>(undefined);

export const useSurroundings = () => useProvided(SurroundingsContext);

export const useAtlas = () => useSurroundings().atlas;

export function useProvided<T>(context: Context<T | undefined>): T {
  const value = useContext(context);
  if (value === undefined) throw new Error("This component belongs inside a Table.");
  return value;
}
