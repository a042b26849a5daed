import { Trash2 } from 'lucide';
import { button, element, icon, Section, type Child } from '../dom';
import { capitalised, counted, spaced } from '../format';
import type { Place, PlaceUse, Zone } from '../town';
import type { Viewer } from '../viewer';
import { personLink, titleOf } from './links';

function heading(
  viewer: Viewer,
  title: string,
  detail: string,
  command: 'removePlace' | 'removeZone',
  id: string,
): HTMLElement {
  const remove = async (): Promise<void> => {
    if (await viewer.tell(command, { id })) viewer.select();
  };
  return element(
    'div.row',
    element('div.grow', element('h2', capitalised(title)), element('p.quiet', detail)),
    button('solid', remove, icon(Trash2), 'Remove'),
  );
}

function useOf(
  viewer: Viewer,
  place: Place,
  { isOpen, hours, uses, offers, slots, queue }: PlaceUse,
): Child[] {
  return [
    heading(viewer, titleOf(place), `${spaced(place.kind)} · ${place.id}`, 'removePlace', place.id),
    element('h3', isOpen ? 'Open' : 'Closed'),
    hours && element('p', hours),
    element('p', `Used ${uses === 1 ? 'once' : `${counted(uses)} times`} since the viewer started.`),
    element('h3', 'Offers'),
    element('p', offers.map(spaced).join(', ') || 'Nothing that a need asks for.'),
    element('h3', 'Slots'),
    slots.length === 0
      ? element('p.quiet', 'None.')
      : element(
          'ol.slots',
          ...slots.map(({ who }) =>
            element('li', who ? personLink(viewer, who) : element('span.quiet', 'free')),
          ),
        ),
    element('h3', 'Queue'),
    queue.length === 0
      ? element('p.quiet', 'Nobody waits.')
      : element('ol', ...queue.map((who) => element('li', personLink(viewer, who)))),
  ];
}

export function placePanel(viewer: Viewer): HTMLElement {
  const panel = new Section<[Place, PlaceUse]>('div.place-panel', ([place, use]) =>
    useOf(viewer, place, use),
  );
  const refresh = viewer.keepFresh(panel.root, async () => {
    const { selection } = viewer;
    if (selection?.kind !== 'place') return;
    const place = viewer.places.get(selection.id);
    if (!place) {
      viewer.select();
      return;
    }
    const use = await viewer.town.ask('place', { id: place.id });
    if (viewer.selection !== selection) return;
    viewer.slots = use.slots.map(({ at, who }) => ({ at, isTaken: who !== null }));
    panel.show([place, use]);
  });
  viewer.on('selection', refresh);
  return panel.root;
}

export function zonePanel(viewer: Viewer): HTMLElement {
  const panel = new Section<Zone>('div', ({ id, type, radius }) => [
    heading(viewer, spaced(type), `hazard · ${id}`, 'removeZone', id),
    element('p', `It hurts within ${radius} m of its middle. Those who know of it go round.`),
  ]);
  viewer.on('selection', (selection) => {
    const zone = viewer.frame?.zones.find(({ id }) => id === selection?.id);
    if (zone) panel.show(zone);
  });
  return panel.root;
}
