import { useEffect, useState } from "preact/hooks";

const TICK_MS = 100;

/** The time left in a timed window. Only the server closes it. */
export function Countdown({ closesAt }: { closesAt: number }) {
  const remaining = () => Math.max(0, closesAt - performance.now());
  const [atFirst] = useState(remaining);
  const [left, setLeft] = useState(atFirst);

  useEffect(() => {
    const timer = setInterval(() => setLeft(remaining()), TICK_MS);
    return () => clearInterval(timer);
  }, [closesAt]);

  return (
    <p class="countdown hint" role="timer">
      <progress max={atFirst} value={left} aria-label="Time left" />
      {Math.ceil(left / 1000)} s
    </p>
  );
}
