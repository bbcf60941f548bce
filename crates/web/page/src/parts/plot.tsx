// A small line chart.

import type { VNode } from "preact";

type Point = [x: number, y: number];

/** `points` rise in x. The chart spans their y values, and a line stands at x = `cursor`. */
export function Plot(props: { caption: string; points: Point[]; cursor?: number }): VNode {
  const { caption, points, cursor } = props;
  const [first, last] = [points[0]?.[0] ?? 0, points.at(-1)?.[0] ?? 0];
  const low = points.reduce((least, [, y]) => Math.min(least, y), Number.POSITIVE_INFINITY);
  const high = points.reduce((most, [, y]) => Math.max(most, y), 0);
  const across = (x: number) => ((x - first) / (last - first || 1)) * 100;
  const line = points.map(([x, y]) => `${across(x)},${((high - y) / (high - low || 1)) * 100}`);
  return (
    <figure class="plot">
      <figcaption>{caption}</figcaption>
      <svg viewBox="-1 -5 102 110" preserveAspectRatio="none" role="img" aria-label={caption}>
        <polyline points={line.join(" ")} />
        {cursor !== undefined && <path d={`M${across(cursor)} -5v110`} />}
      </svg>
    </figure>
  );
}
