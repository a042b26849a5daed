import { boxOf, contains, distance, distanceToRings, isInside } from './geometry';
import type { Place, Point, Shape, Some } from './town';
import type { Viewer } from './viewer';

const doorStep = 2.5;
const furniture = ['bench', 'bus_stop', 'sign', 'stall', 'atm', 'terminal', 'campfire', 'well', 'field'];

const gapTo = ({ rings }: Shape, at: Point): number => (isInside(rings, at) ? 0 : distanceToRings(rings, at));

function buildingNear(viewer: Viewer, at: Point, within: number): Shape | undefined {
  const near = (viewer.map?.buildings ?? []).filter(
    (building) => contains(boxOf(building.rings[0] ?? [], within), at) && gapTo(building, at) <= within,
  );
  return near.sort((a, b) => gapTo(a, at) - gapTo(b, at))[0];
}

/** The nearest door of the building that stands there. */
export function doorOfBuildingAt(viewer: Viewer, at: Point): Place | undefined {
  const building = buildingNear(viewer, at, 0);
  if (!building) return undefined;
  const box = boxOf(building.rings[0] ?? [], doorStep);
  return [...viewer.places.values()]
    .filter((place) => contains(box, place.at) && !furniture.includes(place.kind))
    .sort((a, b) => distance(a.at, at) - distance(b.at, at))
    .find((place) => buildingNear(viewer, place.at, doorStep) === building);
}

/** Takes the roof off. The library gives those indoors no position, so they are set out in rows from the door. */
export function lookInside(viewer: Viewer, door: Place | undefined, inside: Some): void {
  const building =
    door && !furniture.includes(door.kind) ? buildingNear(viewer, door.at, doorStep) : undefined;
  if (!door || !building) {
    viewer.inside = undefined;
    return;
  }
  const spots: Point[] = [];
  const [cos, sin] = [Math.cos(door.facing) * 1.2, Math.sin(door.facing) * 1.2];
  for (let back = -12; back <= 12; ++back) {
    for (let aside = -12; aside <= 12; ++aside)
      spots.push([door.at[0] - back * cos - aside * sin, door.at[1] - back * sin + aside * cos]);
  }
  const free = spots
    .filter((at) => isInside(building.rings, at) && distanceToRings(building.rings, at) > 0.5)
    .sort((a, b) => distance(a, door.at) - distance(b, door.at));
  const people = inside.first
    .filter(({ hasBody }) => !hasBody)
    .flatMap((who, index) => {
      const at = free[index];
      return at ? { ...who, at } : [];
    });
  viewer.inside = { rings: building.rings, people };
}
