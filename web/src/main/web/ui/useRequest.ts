import { useEffect, useState } from "preact/hooks";
import { reasonOf } from "../server/http";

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

/** Loads a value, and again every `refreshMs` if that is given. `load` must keep its identity between renders. */
export function useLoaded<T>(load: () => Promise<T>, refreshMs?: number): { value?: T; problem?: string } {
  const [state, setState] = useState<{ value?: T; problem?: string }>({});
  useEffect(() => {
    const refresh = () =>
      load().then(
        (value) => setState({ value }),
        (error) => setState((last) => ({ ...last, problem: reasonOf(error) })),
      );
    void refresh();
    const timer = refreshMs ? setInterval(refresh, refreshMs) : undefined;
    return () => clearInterval(timer);
  }, [load, refreshMs]);
  return state;
}
