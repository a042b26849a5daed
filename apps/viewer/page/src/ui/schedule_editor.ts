import { Crosshair, X } from 'lucide';
import { button, choice, element, fill, fold, iconButton, input } from '../dom';
import { capitalised, clockOf, spaced, weekdayOf } from '../format';
import type { Stay } from '../town';
import type { Viewer } from '../viewer';
import { describe } from './links';
import { placeAt } from './picking';

/** It may have further keys, which are kept. */
interface Entry {
  hours?: string;
  at: string;
}

/** Today's outings, on this weekday. Home and shifts follow of themselves. */
const entriesLike = (day: Stay[]): Entry[] =>
  day
    .filter(({ purpose, from, until }) => !['home', 'work'].includes(purpose) && until - from > 300)
    .map(({ place, from, until }) => ({
      hours: `${weekdayOf(from).slice(0, 2)} ${clockOf(from)}-${clockOf(until)}`,
      at: place,
    }));

function optionsFor(viewer: Viewer, chosen: string): [string, string][] {
  const places = [...viewer.places.values()];
  const kinds = new Set(places.map(({ kind }) => kind).filter((kind) => kind !== 'home' && kind !== 'work'));
  const own = places.filter(
    ({ id, name }) => id === chosen || places.length <= 60 || (name && places.length <= 1000),
  );
  const options: [string, string][] = [
    ['home', 'Home'],
    ['work', 'Work'],
    ...own.map((place): [string, string] => [place.id, capitalised(describe(place))]),
    ...[...kinds].map((kind): [string, string] => [kind, `Any ${spaced(kind)}`]),
  ];
  return options.some(([value]) => value === chosen)
    ? options
    : [[chosen, `Any ${spaced(chosen)}`], ...options];
}

export function scheduleEditor(viewer: Viewer): HTMLElement {
  let entries: Entry[] = [];
  // What has been typed and not yet applied outlasts a change to the town.
  let isDraft = false;
  const rows = element('div.form');
  for (const type of ['input', 'change']) rows.addEventListener(type, () => (isDraft = true));
  const rowOf = (entry: Entry): HTMLElement => {
    const hours = Object.assign(input('text', 'Hours'), {
      value: entry.hours ?? '',
      placeholder: 'Mo-Fr 09:00-17:00',
    });
    const at = Object.assign(choice('Where', optionsFor(viewer, entry.at)), { value: entry.at });
    hours.addEventListener('input', () => (entry.hours = hours.value || undefined));
    at.addEventListener('change', () => (entry.at = at.value));
    const pick = (): void =>
      viewer.announce('pick', {
        hint: 'Click the place.',
        use(where) {
          entry.at = placeAt(viewer, where.at)?.id ?? entry.at;
          draft(entries);
        },
      });
    const remove = (): void => draft(entries.filter((other) => other !== entry));
    return element(
      'div.row',
      hours,
      at,
      iconButton(Crosshair, 'Pick it on the map', pick),
      iconButton(X, 'Remove the entry', remove),
    );
  };
  const show = (all: Entry[]): void => fill(rows, ...(entries = all).map(rowOf));
  const draft = (all: Entry[]): void => {
    isDraft = true;
    show(all);
  };
  const read = async (): Promise<void> => {
    const name = viewer.selection?.kind === 'person' && root.hasAttribute('open') && viewer.selection.id;
    if (!name) return;
    const { json } = await viewer.town.ask('schedule', { name });
    const stored = json
      ? (JSON.parse(json) as Entry[])
      : entriesLike((await viewer.town.ask('person', { name })).day);
    if (!isDraft) show(stored);
  };
  const apply = async (json: string): Promise<void> => {
    if (!(await viewer.tell('edit', { what: 'schedule', id: viewer.selection?.id ?? '', json }))) return;
    isDraft = false;
    viewer.say('The schedule is in force. Edit has Undo and Download.');
    await read();
  };
  const root = fold(
    'Change the schedule',
    element(
      'p.quiet',
      'The first entry that holds wins. When none does, they work their shift or stay at home. For a day off, add an entry for Home.',
    ),
    rows,
    element(
      'div.form',
      element(
        'div.row',
        button('solid', () => draft([{ hours: '19:00-21:00', at: 'home' }, ...entries]), 'Add an entry'),
        button('solid', () => apply(JSON.stringify(entries)), 'Apply'),
        button('solid', () => apply(''), 'An ordinary day'),
      ),
    ),
  );
  root.addEventListener('toggle', () => {
    isDraft = false;
    show([]);
    void viewer.attempt(read());
  });
  viewer.on('selection', () => root.removeAttribute('open'));
  viewer.on('places', () => void viewer.attempt(read()));
  return root;
}
