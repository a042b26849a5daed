import { choice, element, input, Section, type Child } from '../dom';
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

const unshown = ['time', 'type', 'who', 'lineId', 'durationMs', 'slot', 'plan', 'instance', 'x', 'y'];
const selfEvident = ['activity', 'what', 'item', 'name', 'incident', 'category'];

function detailOf(viewer: Viewer, key: string, value: unknown, other?: Someone): Child[] {
  const text = typeof value === 'number' ? String(Number(value.toFixed(2))) : String(value);
  if (key === 'text') return [element('q', text)];
  if (key === 'place') return [' at ', placeLink(viewer, text)];
  if (other) return [` ${key} `, personLink(viewer, other)];
  return [selfEvident.includes(key) ? ` · ${spaced(text)}` : ` · ${key} ${spaced(text)}`];
}

function lineOf(viewer: Viewer, { townTime, called, event, others }: LogEntry): HTMLElement {
  const details = Object.entries(event).filter(([key]) => !unshown.includes(key));
  details.sort(([a], [b]) => Number(a === 'text') - Number(b === 'text'));
  return element(
    'li',
    element('small', clockOf(townTime, 3)),
    element(
      'span',
      event.who && personLink(viewer, { name: event.who, called }),
      ` ${spaced(event.type)}`,
      ...details.flatMap(([key, value]) => detailOf(viewer, key, value, others[key])),
    ),
  );
}

/** The newest events of the whole town. It holds still under the pointer. */
export function logPanel(viewer: Viewer): HTMLElement {
  const sort = choice(
    'Sort of event',
    Object.entries(sorts).map(([name, types]) => [types, name]),
  );
  const words = input('search', 'Filter by words');
  const list = new Section<LogEntry[]>('ol.log', (entries) =>
    entries.length === 0
      ? [element('p.quiet', 'Nothing of the kind has happened.')]
      : entries.toReversed().map((entry) => lineOf(viewer, entry)),
  );
  const root = element('div', element('div.row', sort, words), list.root);
  const wordsOf = (text: string): string[] => text.split(' ').filter(Boolean);
  const refresh = viewer.keepFresh(root, async () => {
    if (!list.root.matches(':hover'))
      list.show(await viewer.town.ask('log', { words: wordsOf(words.value), types: wordsOf(sort.value) }));
  });
  sort.addEventListener('change', refresh);
  words.addEventListener('input', refresh);
  return root;
}
