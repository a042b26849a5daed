import type { Point } from './town';

export interface Box {
  low: Point;
  high: Point;
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));
export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const between = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

export function boxOf(points: Iterable<Point>, margin = 0): Box {
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.min(bottom, y);
    top = Math.max(top, y);
  }
  return { low: [left - margin, bottom - margin], high: [right + margin, top + margin] };
}

export const overlap = (a: Box, b: Box): boolean =>
  a.low[0] <= b.high[0] && b.low[0] <= a.high[0] && a.low[1] <= b.high[1] && b.low[1] <= a.high[1];

export const contains = (box: Box, [x, y]: Point): boolean =>
  x >= box.low[0] && x <= box.high[0] && y >= box.low[1] && y <= box.high[1];

const sidesOf = (ring: Point[]): [Point, Point][] => ring.map((to, index) => [ring.at(index - 1) ?? to, to]);

export const areaOf = (ring: Point[]): number =>
  Math.abs(sidesOf(ring).reduce((sum, [a, b]) => sum + a[0] * b[1] - a[1] * b[0], 0)) / 2;

/** In an odd number of them. */
export const isInside = (rings: Point[][], [x, y]: Point): boolean =>
  rings
    .flatMap(sidesOf)
    .filter(([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]))
    .length %
    2 ===
  1;

export function distanceToLine(at: Point, from: Point, to: Point): number {
  const [east, north] = [to[0] - from[0], to[1] - from[1]];
  const share = ((at[0] - from[0]) * east + (at[1] - from[1]) * north) / (east ** 2 + north ** 2 || 1);
  return distance(at, between(from, to, clamp(share, 0, 1)));
}

export const distanceToRings = (rings: Point[][], at: Point): number =>
  rings.flatMap(sidesOf).reduce((least, side) => Math.min(least, distanceToLine(at, ...side)), Infinity);

export function nearest<Item extends { at: Point }>(
  items: Item[],
  to: Point,
  within: number,
): Item | undefined {
  let best: Item | undefined;
  for (const item of items) {
    if (distance(item.at, to) < (best ? distance(best.at, to) : within)) best = item;
  }
  return best;
}

/** Room on the screen, for labels that must not cover each other. */
export class Room {
  private readonly taken: Box[] = [];

  /** Whether the rectangle was free. */
  take(left: number, top: number, width: number, height: number): boolean {
    const box: Box = { low: [left, top], high: [left + width, top + height] };
    if (this.taken.some((other) => overlap(box, other))) return false;
    this.taken.push(box);
    return true;
  }
}
