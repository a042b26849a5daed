import { X } from 'lucide';
import { choice, element, fill, iconButton, input, Section, setOptions, type Child } from '../dom';
import { clockOf, spaced } from '../format';
import type { LogEntry, Someone } from '../town';
import type { Viewer } from '../viewer';
import { personLink, placeLink } from './links';

const sorts: Record<string, string> = {
  Everything: '',
  Speech: 'speech',
  Activities: 'activity_started activity_ended slot_taken slot_freed item_gained item_lost event',
  Standing: 'gain face told ordered sought avoided deferred snubbed taunted comforted',
  Plans: 'plan_proposed invited joined refused plan_succeeded plan_failed plan_abandoned',
  Danger: 'wronged report bumped knocked_down hazard_damage artefact_spawned artefact_collected zone_expired',
  Trouble: 'stuck no_route',
  'Coming and going': 'arrived left went_inside came_out boarded appeared vanished',
};

const unshown = [
  'time',
  'type',
  'who',
  'lineId',
  'durationMs',
  'slot',
  'plan',
  'instance',
  'x',
  'y',
  'conversation',
];
const selfEvident = ['activity', 'what', 'item', 'name', 'incident', 'category', 'reason'];
/** For the types whose names do not read as what someone did. The other person follows with no word between. */
const verbs: Record<string, string> = {
  told: 'told',
  ordered: 'gave an order to',
  sought: 'sought out',
  avoided: 'avoided',
  deferred: 'deferred to',
  snubbed: 'snubbed',
  taunted: 'taunted',
  comforted: 'comforted',
  wronged: 'was wronged by',
  bumped: 'was bumped by',
};

function detailOf(viewer: Viewer, key: string, value: unknown, other?: Someone, isObject = false): Child[] {
  const text = typeof value === 'number' ? String(Number(value.toFixed(2))) : String(value);
  if (key === 'text') return [element('q', text)];
  if (key === 'place') return [' at ', placeLink(viewer, text)];
  if (other) return [isObject ? ' ' : ` ${key} `, personLink(viewer, other)];
  return [selfEvident.includes(key) ? ` · ${spaced(text)}` : ` · ${key} ${spaced(text)}`];
}

function lineOf(viewer: Viewer, { townTime, called, event, others }: LogEntry): HTMLElement {
  const details = Object.entries(event).filter(([key]) => !unshown.includes(key));
  const rankOf = (key: string): number => (key === 'text' ? 2 : others[key] || key === 'place' ? 0 : 1);
  details.sort(([a], [b]) => rankOf(a) - rankOf(b));
  const object = details.find(([key]) => others[key])?.[0];
  const verb = object && verbs[event.type];
  return element(
    'li',
    element('small', clockOf(townTime, 3)),
    element(
      'span',
      event.who && personLink(viewer, { name: event.who, called }),
      ` ${verb ?? spaced(event.type)}`,
      ...details.flatMap(([key, value]) =>
        detailOf(viewer, key, value, others[key], Boolean(verb) && key === object),
      ),
    ),
  );
}

/** The newest events of the whole town, or of one person or place. It holds still under the pointer. */
export function logPanel(viewer: Viewer): HTMLElement {
  const sort = choice('Sort of event', []);
  const showSorts = (types: string[]): void =>
    setOptions(sort, [
      ...Object.entries(sorts).map(([name, all]): [string, string] => [all, name]),
      ...types.map((type): [string, string] => [` ${type}`, `Only: ${spaced(type)}`]),
    ]);
  showSorts([]);
  const words = input('search', 'Filter by words');
  let only: { person?: Someone; place?: string } = {};
  const subject = element('div.row.only');
  const narrow = (to: typeof only): void => {
    only = to;
    const link = to.person ? personLink(viewer, to.person) : to.place && placeLink(viewer, to.place);
    fill(
      subject,
      ...(link
        ? [element('span.grow', 'Only ', link), iconButton(X, 'Everybody and everywhere', () => narrow({}))]
        : [element('small', 'For one person or place, select it and press Events.')]),
    );
    refresh();
  };
  const list = new Section<LogEntry[]>('ol.log', (entries) =>
    entries.length === 0
      ? [element('p.quiet', 'Nothing of the kind has happened.')]
      : entries.toReversed().map((entry) => lineOf(viewer, entry)),
  );
  const root = element('div', element('div.row', sort, words), element('div.form', subject), list.root);
  const wordsOf = (text: string): string[] => text.split(' ').filter(Boolean);
  let shownFilter = '';
  const refresh = viewer.keepFresh(root, async () => {
    const filter = {
      words: wordsOf(words.value),
      types: wordsOf(sort.value),
      person: only.person?.name,
      place: only.place,
    };
    if (list.root.matches(':hover') && JSON.stringify(filter) === shownFilter) return;
    shownFilter = JSON.stringify(filter);
    const { entries, types } = await viewer.town.ask('log', filter);
    list.show(entries);
    if (document.activeElement !== sort) showSorts(types);
  });
  sort.addEventListener('change', refresh);
  words.addEventListener('input', refresh);
  viewer.on('trace', narrow);
  viewer.on('map', () => narrow({}));
  return root;
}
