import { doorOfBuildingAt } from '../buildings';
import { sizeOfPerson } from '../draw/crowd';
import { showsAt } from '../draw/places';
import { against } from '../floors';
import { distance, distanceToLine, nearest } from '../geometry';
import type { OnFloor, Place, Point } from '../town';
import type { Viewer } from '../viewer';

const isShown = (viewer: Viewer, thing: OnFloor): boolean =>
  !viewer.floor || against(viewer.floor, thing) === 0;

function badgeAt(viewer: Viewer, at: Point): Place | undefined {
  const { scale } = viewer.camera;
  const places = [...viewer.places.values()].filter(
    (place) => showsAt(place, scale) && isShown(viewer, place),
  );
  return nearest(places, at, Math.max(1, 12 / scale));
}

export const placeAt = (viewer: Viewer, at: Point): Place | undefined =>
  badgeAt(viewer, at) ?? doorOfBuildingAt(viewer, at);

/** The id of a gate, a link or a door. */
export function lockableAt(viewer: Viewer, at: Point): string | undefined {
  const within = Math.max(1, 12 / viewer.camera.scale);
  const passages = [...(viewer.map?.gates ?? []), ...(viewer.map?.links ?? [])];
  return (passages.find(({ from, to }) => distanceToLine(at, from, to) < within) ?? placeAt(viewer, at))?.id;
}

export async function selectAt(viewer: Viewer, at: Point): Promise<void> {
  const { scale } = viewer.camera;
  const bodies = [...(viewer.moment?.bodies.values() ?? [])].filter((body) => isShown(viewer, body));
  // Beside a place, it takes a true hit to pick a person.
  const body = nearest(bodies, at, (sizeOfPerson(scale) / 2 + (badgeAt(viewer, at) ? 1 : 10)) / scale);
  const indoors = nearest(viewer.inside?.people ?? [], at, 0.6);
  const name = body ? (await viewer.town.ask('person', { body: body.id })).name : indoors?.name;
  if (name) {
    viewer.select({ kind: 'person', id: name });
    viewer.following = 'selected';
    return;
  }
  const zone = viewer.frame?.zones.find((each) => distance(each.at, at) <= each.radius);
  const place = zone ? badgeAt(viewer, at) : placeAt(viewer, at);
  viewer.select(place ? { kind: 'place', id: place.id } : zone && { kind: 'zone', id: zone.id });
}
