import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref whose element is scrolled into view when a `result` arrives, but not when it is first drawn. */
export function useReveal<T extends Element>(result: unknown): RefObject<T | null> {
  const [element, seen] = [useRef<T>(null), useRef(new Set([result]))];
  useLayoutEffect(() => {
    if (result && !seen.current.has(result)) element.current?.scrollIntoView({ block: "nearest" });
    seen.current.add(result);
  }, [result]);
  return element;
}
