import { useEffect, useState } from "preact/hooks";
import { Refusal, reasonOf } from "../server/http";

/** Runs requests for a control, and keeps the reason of the last one that failed. */
export function useRequest() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function run(work: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setProblem(undefined);
    try {
      await work();
    } catch (error) {
      setProblem(reasonOf(error));
    } finally {
      setBusy(false);
    }
  }

  return { busy, problem, dismiss: () => setProblem(undefined), run };
}

interface Loaded<T> {
  value?: T;
  problem?: string;
  /** The HTTP status, if the problem is a refusal. */
  status?: number;
}

/** Loads a value, and again every `refreshMs` if that is given. `load` must keep its identity between renders. */
export function useLoaded<T>(load: () => Promise<T>, refreshMs?: number): Loaded<T> {
  const [state, setState] = useState<Loaded<T>>({});
  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    async function refresh() {
      try {
        const value = await load();
        if (wanted) setState({ value });
      } catch (error) {
        const status = error instanceof Refusal ? error.status : undefined;
        if (wanted) setState(({ value }) => ({ value, problem: reasonOf(error), status }));
      }
      if (wanted && refreshMs) timer = setTimeout(refresh, refreshMs);
    }
    void refresh();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [load, refreshMs]);
  return state;
}
