import { button, element, fill, input } from '../dom';
import { capitalised, spaced } from '../format';
import type { Match } from '../town';
import type { Viewer } from '../viewer';
import { describe } from './links';

/** What tells namesakes apart. */
function detailOf(viewer: Viewer, { age, job, role, home, inside, isOut, isDead }: Match): string {
  const [house, here] = [home, inside].map((id) => viewer.places.get(id));
  const now = isOut ? 'out of doors' : !here ? 'away' : here === house ? 'at home' : `at ${describe(here)}`;
  const who = [age?.toString(), spaced(job || role)].filter(Boolean).join(', ');
  return [
    who,
    house ? `lives at ${describe(house)}` : age !== null && 'not from here',
    isDead ? 'dead' : `now ${now}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function search(viewer: Viewer): HTMLElement {
  const field = input('search', 'Find a person, a job or a place');
  const results = element('div.results');
  const result = (kind: 'person' | 'place', id: string, title: string, detail: string): HTMLElement => {
    const go = (): unknown => {
      field.value = '';
      field.blur();
      fill(results);
      return viewer.visit(kind, id);
    };
    return button('', go, element('span', title), element('small', detail));
  };
  const find = async (): Promise<void> => {
    const text = field.value.trim().toLowerCase();
    const people = text ? await viewer.town.ask('search', { text }) : [];
    if (text !== field.value.trim().toLowerCase()) return;
    const places = [...viewer.places.values()].filter(
      (place) => text && `${place.name} ${place.id} ${spaced(place.kind)}`.toLowerCase().includes(text),
    );
    fill(
      results,
      ...people.map((match) => result('person', match.name, match.called, detailOf(viewer, match))),
      ...places
        .slice(0, 6)
        .map((place) => result('place', place.id, capitalised(describe(place)), spaced(place.kind))),
      text && people.length + places.length === 0 && element('p.quiet', 'Nobody and nothing of that name.'),
    );
  };
  let finding = Promise.resolve(true);
  field.addEventListener('input', () => {
    finding = viewer.attempt(find());
  });
  field.addEventListener('keydown', ({ key }) => {
    if (key === 'Enter') void finding.then(() => results.querySelector('button')?.click());
  });
  return element('search', field, results);
}
