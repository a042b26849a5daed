import { bar, element, labelled, Section, type Child } from '../dom';
import { momentOf, signed } from '../format';
import { clamp } from '../geometry';
import type { Opinion } from '../town';
import type { Viewer } from '../viewer';
import { personLink, storyLink } from './links';

const kinds = [
  ['respect', 'gain that the other was seen to have'],
  ['leadership', 'face that the other was seen to have'],
  ['mentor', 'gain that the other has brought them'],
  ['lackey', 'face that the other has brought them'],
] as const;

function inWords([respect, leadership, mentor, lackey]: Opinion['values']): string {
  const word = (value: number, good: string, bad: string): string[] =>
    Math.abs(value) < 0.1 ? [] : [value > 0 ? good : bad];
  return (
    [
      ...word(mentor + lackey, 'likes', 'dislikes'),
      ...word(respect + leadership, 'looks up to', 'looks down on'),
    ].join(', ') || 'has noticed'
  );
}

function reasonOf(
  viewer: Viewer,
  { text, townTime, retellings, story, adds }: Opinion['reasons'][number],
): HTMLElement {
  const facts = [
    townTime > 0 && momentOf(townTime),
    retellings > 0 && `heard at ${retellings} remove${retellings > 1 ? 's' : ''}`,
    adds.reduce((sum, value) => sum + value) < 0 ? 'counts against' : 'counts in favour',
  ];
  const effects = adds.map((value, index) => `${kinds[index]?.[0] ?? ''} ${signed(value)}`);
  return element(
    'li',
    storyLink(viewer, story, text),
    labelled(element('small', facts.filter(Boolean).join(' · ')), effects.join(', ')),
  );
}

/** What they think of each other person, which opens to the events behind it and the four sums. */
export function opinionList(viewer: Viewer): Section<Opinion[]> {
  const open = new Set<string>();
  const entryOf = ({ of, values, reasons }: Opinion): HTMLElement => {
    const meters = kinds.flatMap(([name, meaning], index) => {
      const value = values[index] ?? 0;
      return [
        labelled(element('small', name), meaning),
        bar(0.5, 0.5 + clamp(value, -1, 1) / 2, value < 0 ? 'bad' : 'good'),
        element('small', signed(value)),
      ];
    });
    const entry = Object.assign(
      element(
        'details',
        element('summary', personLink(viewer, of), element('small', inWords(values))),
        element('ul', ...reasons.map((reason) => reasonOf(viewer, reason))),
        element('div.meters', ...meters),
      ),
      { open: open.has(of.name) },
    );
    entry.addEventListener('toggle', () => (entry.open ? open.add(of.name) : open.delete(of.name)));
    return entry;
  };
  return new Section('div.opinions', (opinions): Child[] =>
    opinions.length === 0 ? [] : [element('h3', 'Opinions'), ...opinions.map(entryOf)],
  );
}
