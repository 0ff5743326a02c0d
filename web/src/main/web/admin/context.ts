import { createContext } from "preact";
import { useCallback, useContext } from "preact/hooks";
import type { AdminApi, AdminProfile, RoomEntry } from "../server/admin";
import { useLoaded, useRequest } from "../ui/useRequest";

export const REFRESH_MS = 3000;

interface Console {
  api: AdminApi;
  profiles: AdminProfile[];
  /** The rooms whose host asks for a preview. */
  requests: RoomEntry[];
  /** Counts the admin's acts, so that every list loads again after one. */
  acts: number;
  acted(): void;
}

export const ConsoleContext = createContext<Console | undefined>(undefined);

export function useConsole(): Console {
  const value = useContext(ConsoleContext);
  if (!value) throw new Error("This component belongs inside the console.");
  return value;
}

/** A value that is loaded again every few seconds, after each act, and when one of its inputs changes. */
export function useFresh<T>(load: (api: AdminApi) => Promise<T>, inputs: unknown[] = []) {
  const { api, acts } = useConsole();
  return useLoaded(
    useCallback(() => load(api), [api, acts, ...inputs]),
    REFRESH_MS,
  );
}

/** Uses a power for a control. The control stays enabled meanwhile, since disabling it would drop the focus. */
export function usePower() {
  const { api, acted } = useConsole();
  const { busy, problem, run } = useRequest();

  async function use(power: (api: AdminApi) => Promise<unknown>) {
    if (busy) return;
    await run(() => power(api));
    acted();
  }

  return { busy, problem, use };
}
