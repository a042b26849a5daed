import { bar, element, labelled, Section, type Child } from '../dom';
import { capitalised, clockOf, signed, weekdayOf } from '../format';
import { clamp } from '../geometry';
import type { Opinion } from '../town';
import type { Viewer } from '../viewer';
import { personLink } from './links';

const kinds = [
  ['respect', 'gain that the other was seen to have'],
  ['leadership', 'face that the other was seen to have'],
  ['mentor', 'gain that the other has brought them'],
  ['lackey', 'face that the other has brought them'],
] as const;

function meter(value: number, index: number): HTMLElement {
  const shown = bar(0.5, 0.5 + clamp(value, -1, 1) / 2, value < 0 ? 'bad' : 'good');
  return labelled(element('span', shown, element('small', signed(value))), kinds[index]?.join(': ') ?? '');
}

function reasonOf({ text, townTime, retellings, adds }: Opinion['reasons'][number]): HTMLElement {
  const effects = adds.flatMap((value, index) =>
    Math.abs(value) < 0.005 ? [] : `${kinds[index]?.[0] ?? ''} ${signed(value)}`,
  );
  const facts = [
    townTime >= 0 && `${weekdayOf(townTime)} ${clockOf(townTime)}`,
    retellings > 0 && `heard at ${retellings} remove${retellings > 1 ? 's' : ''}`,
    ...effects,
  ];
  return element('li', capitalised(text), element('small', facts.filter(Boolean).join(' · ')));
}

/** The four opinions of each other person, which open to the events behind them. */
export function opinionList(viewer: Viewer): Section<Opinion[]> {
  const open = new Set<string>();
  const entryOf = ({ of, values, reasons }: Opinion): HTMLElement => {
    const summary = element('summary', element('span.name', of.called), ...values.map(meter));
    const entry = Object.assign(
      element(
        'details',
        summary,
        element('ul', ...reasons.map(reasonOf), element('li', 'Go to ', personLink(viewer, of))),
      ),
      { open: open.has(of.name) },
    );
    entry.addEventListener('toggle', () => (entry.open ? open.add(of.name) : open.delete(of.name)));
    return entry;
  };
  return new Section('div.opinions', (opinions): Child[] => [
    element('h3', 'Opinions'),
    opinions.length === 0
      ? element('p.quiet', 'Of nobody yet.')
      : element(
          'div.columns',
          element('span'),
          ...kinds.map(([name, meaning]) => labelled(element('small', name), meaning)),
        ),
    ...opinions.map(entryOf),
  ]);
}
