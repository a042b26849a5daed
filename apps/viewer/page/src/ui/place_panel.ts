import { Lock, Move, ScrollText, Trash2 } from 'lucide';
import { lookInside } from '../buildings';
import { button, element, icon, Section, type Child } from '../dom';
import { capitalised, counted, spaced } from '../format';
import type { Place, PlaceUse, Some, Zone } from '../town';
import type { Viewer } from '../viewer';
import { countDay, dayChart, shareOfDay } from './charts';
import { describe, listed, personLink, placeLink } from './links';

const removeButton = (viewer: Viewer, remove: () => Promise<boolean>): HTMLElement =>
  button('solid', async () => (await remove()) && viewer.select(), icon(Trash2), 'Remove');

function headOf(
  viewer: Viewer,
  place: Place,
  { isOpen, isLocked, hours }: Pick<PlaceUse, 'isOpen' | 'isLocked' | 'hours'>,
): Child[] {
  const { id } = place;
  const move = (): void =>
    viewer.announce('pick', {
      hint: 'Click where it is to be.',
      use: (where) => viewer.tell('edit', { what: 'move', id, ...where }),
    });
  return [
    element('h2', capitalised(describe(place))),
    element(
      'p.quiet',
      [spaced(place.kind), isLocked ? 'locked' : isOpen ? 'open' : 'closed', hours]
        .filter(Boolean)
        .join(' · '),
    ),
    place.within && element('p', 'Inside ', placeLink(viewer, place.within)),
    element(
      'div.row.actions',
      button('solid', move, icon(Move), 'Move'),
      button('solid', () => viewer.tell('lock', { id }), icon(Lock), isLocked ? 'Unlock' : 'Lock'),
      removeButton(viewer, () => viewer.tell('edit', { what: 'remove', id })),
    ),
  ];
}

function peopleOf(
  viewer: Viewer,
  { id }: Place,
  { inside, living, working, offers, slots, queue }: PlaceUse,
): Child[] {
  const group = (title: string, { count, first }: Some): Child[] =>
    count === 0
      ? []
      : [
          element('h3', `${title}: ${counted(count)}`),
          element(
            `p.${title.toLowerCase().replaceAll(' ', '-')}`,
            ...listed(first.map((who) => personLink(viewer, who))),
            count > first.length && ' and more',
          ),
        ];
  return [
    ...group('Here now', inside),
    ...group('Live here', living),
    ...group('Work here', working),
    ...(offers.length > 0 ? [element('h3', 'Offers'), element('p', offers.map(spaced).join(', '))] : []),
    ...(slots.length > 0
      ? [
          element('h3', 'Slots'),
          element(
            'ol.slots',
            ...slots.map(({ who }) =>
              element('li', who ? personLink(viewer, who) : element('span.quiet', 'free')),
            ),
          ),
        ]
      : []),
    ...(queue.length > 0
      ? [element('h3', 'Queue'), element('ol', ...queue.map((who) => element('li', personLink(viewer, who))))]
      : []),
    element(
      'div.row.actions',
      button('solid', () => viewer.announce('trace', { place: id }), icon(ScrollText), 'Events'),
      element('small', `id: ${id}`),
    ),
  ];
}

function busyness([stays, uses, now]: [number[] | undefined, number[], number]): Child[] {
  const fromDawn = [...uses.slice(4), ...uses.slice(0, 4)];
  const charts = [
    ...(stays
      ? dayChart('Residents who mean to be here today', [{ colour: '#5aa9f0', counts: stays }], now)
      : []),
    ...(uses.some(Boolean)
      ? dayChart('Uses in an hour, since the viewer opened', [{ colour: '#4fc98a', counts: fromDawn }], now)
      : []),
  ];
  return [
    element('h3', 'How busy'),
    ...(charts.length > 0 ? charts : [element('p.quiet', 'Nobody has used it, or means to today.')]),
  ];
}

export function placePanel(viewer: Viewer): HTMLElement {
  const head = new Section<[Place, Parameters<typeof headOf>[2]]>('div', (data) => headOf(viewer, ...data));
  const busy = new Section('div.busy', busyness);
  const people = new Section<[Place, PlaceUse]>('div', (data) => peopleOf(viewer, ...data));
  const root = element('div.place-panel', head.root, busy.root, people.root);
  const refresh = viewer.keepFresh(root, async () => {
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
    lookInside(viewer, place, use.inside);
    head.show([place, { isOpen: use.isOpen, isLocked: use.isLocked, hours: use.hours }]);
    people.show([place, use]);
    const counts = await countDay(viewer, root, place.id);
    if (viewer.selection !== selection || !counts) return;
    busy.show([counts.there, use.uses, Number(shareOfDay(viewer.frame?.townTime ?? 0).toFixed(2))]);
    busy.root.hidden = false;
  });
  viewer.on('selection', () => {
    busy.root.hidden = true;
    refresh();
  });
  return root;
}

export function zonePanel(viewer: Viewer): HTMLElement {
  const panel = new Section<Zone>('div', ({ id, type, radius }) => [
    element(
      'div.row',
      element('h2.grow', capitalised(spaced(type))),
      removeButton(viewer, () => viewer.tell('removeZone', { id })),
    ),
    element('p', `A hazard, which hurts within ${radius} m of its middle. Those who know of it go round.`),
  ]);
  viewer.on('selection', (selection) => {
    const zone = viewer.frame?.zones.find(({ id }) => id === selection?.id);
    if (zone) panel.show(zone);
  });
  return panel.root;
}
