import { button } from '../dom';
import { spaced } from '../format';
import type { Place, Someone } from '../town';
import type { Viewer } from '../viewer';

export const titleOf = (place: Place): string => place.name || spaced(place.id);

export const personLink = (viewer: Viewer, { name, called }: Someone): HTMLElement =>
  button('link', () => viewer.visit('person', name), called || name);

export function placeLink(viewer: Viewer, id: string): HTMLElement | string {
  const place = viewer.places.get(id);
  return place ? button('link', () => viewer.visit('place', id), titleOf(place)) : id;
}
