import { useLayoutEffect, useRef, useState } from "preact/hooks";

const STEPS = [1, 1.7, 2.6];

/** Sizes a square inside a scrolling frame. Panning is the browser's own scrolling, so touch works as usual. */
export function useZoom() {
  const frame = useRef<HTMLDivElement>(null);
  const focus = useRef({ x: 0.5, y: 0.5 });
  const [step, setStep] = useState(0);
  const [fit, setFit] = useState(0);
  const size = Math.floor(fit * (STEPS[step] ?? 1));

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => setFit(Math.min(element.offsetWidth, element.offsetHeight));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const element = frame.current;
    element?.scrollTo(
      focus.current.x * size - element.clientWidth / 2,
      focus.current.y * size - element.clientHeight / 2,
    );
  }, [size]);

  function zoom(by: number) {
    const element = frame.current;
    if (!element) return;
    focus.current = {
      x: (element.scrollLeft + element.clientWidth / 2) / element.scrollWidth,
      y: (element.scrollTop + element.clientHeight / 2) / element.scrollHeight,
    };
    setStep(step + by);
  }

  return { frame, size, zoom, canZoomIn: step < STEPS.length - 1, canZoomOut: step > 0 };
}
