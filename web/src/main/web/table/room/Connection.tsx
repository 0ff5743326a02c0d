import { useEffect, useRef, useState } from "preact/hooks";
import { reconnectNow } from "../../server/live";
import { useAround } from "./context";

const RELIEF_MS = 3000;

/** Says so while the server is out of reach, and for a moment when it is back. */
export function Connection() {
  const { connected } = useAround();
  const lost = useRef(false);
  const [back, setBack] = useState(false);
  useEffect(() => {
    setBack(connected && lost.current);
    lost.current = !connected;
    const timer = setTimeout(() => setBack(false), RELIEF_MS);
    return () => clearTimeout(timer);
  }, [connected]);

  if (connected && !back) return null;
  return (
    <p class="connection" data-connected={connected} role="status">
      {connected ? "Connected again." : "Connection lost. Trying again…"}
      {!connected && (
        <button type="button" class="quiet" onClick={reconnectNow}>
          Try now
        </button>
      )}
    </p>
  );
}
