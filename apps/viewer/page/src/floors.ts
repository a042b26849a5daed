import { areaOf, distance } from './geometry';
import type { OnFloor, TownMap } from './town';

/** A layer, or a height on the street's layer. Whatever is above it is cut away. */
export interface Floor {
  name: string;
  layer: number;
  height?: number;
}

const headroom = 1.5;

/** Above 0 for what is over the floor, and below 0 for what is under it. */
export function against(floor: Floor | undefined, { layer, height }: OnFloor): number {
  if (!floor) return Math.min(0, layer);
  if (layer !== floor.layer || floor.height === undefined) return layer - floor.layer;
  return Math.abs(height - floor.height) > headroom ? height - floor.height : 0;
}

/** The heights at which there is much ground, a storey or more apart. */
function storeysOf(map: TownMap): number[] {
  const areas = new Map<number, number>();
  const add = ({ layer, height }: OnFloor, area: number): void => {
    const key = Math.round(height * 2) / 2;
    if (layer === 0) areas.set(key, (areas.get(key) ?? 0) + area);
  };
  for (const band of map.floors)
    add(
      band,
      band.rings.reduce((sum, ring) => sum + areaOf(ring), 0),
    );
  for (const area of map.areas) add(area, areaOf(area.rings[0] ?? []));
  for (const path of map.paths)
    add(
      path,
      path.width *
        path.points.reduce((sum, at, index) => sum + distance(at, path.points[index - 1] ?? at), 0),
    );
  const total = [...areas.values()].reduce((sum, area) => sum + area, 0);
  const storeys: number[] = [];
  for (const [height, area] of [...areas].sort((a, b) => b[1] - a[1])) {
    if (area > total / 50 && storeys.every((other) => Math.abs(other - height) >= 2.5)) storeys.push(height);
  }
  return storeys.sort((a, b) => b - a);
}

/** From the top down. */
export function floorsOf(map: TownMap): Floor[] {
  const layers = new Set([...map.paths, ...map.areas, ...map.floors].map(({ layer }) => layer));
  const storeys = storeysOf(map);
  return [...layers]
    .sort((a, b) => b - a)
    .flatMap((layer): Floor[] =>
      layer === 0 && storeys.length > 1
        ? storeys.map((height) => ({ name: `At ${height} m`, layer, height }))
        : [{ name: layer === 0 ? 'Street level' : layer > 0 ? `${layer} up` : `${-layer} down`, layer }],
    );
}
