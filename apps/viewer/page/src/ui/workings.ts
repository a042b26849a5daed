import { bar, element, fill, fold, Section, type Child } from '../dom';
import { signed, spaced } from '../format';
import type { Feelings, Person } from '../town';

/** Lines such as "sit 0.42, too slight to act on". Those that are dormant are folded away. */
function needsOf(lines: string[], rest: HTMLElement): HTMLElement[] {
  const needs = lines.map((text) => {
    const [, name = text, urgency = '0', note = ''] = /^(.*?) ([\d.]+)(?:, (.*))?$/.exec(text) ?? [];
    return { name: spaced(name), urgency: Number(urgency), note };
  });
  needs.sort((a, b) => b.urgency - a.urgency);
  const isAwake = ({ note, urgency }: (typeof needs)[number]): boolean =>
    note === 'urgent' || (!note && urgency > 0);
  const dormant = needs.filter((need) => !isAwake(need));
  fill(
    rest,
    element('summary.quiet', `${dormant.length} at rest`),
    ...dormant.map(({ name, note }) => element('p', `${name} `, element('small', note))),
  );
  const bars = needs
    .filter(isAwake)
    .flatMap(({ name, urgency, note }) => [
      element('span', name),
      bar(0, urgency, note ? 'bad' : 'plain'),
      element('small', urgency.toFixed(2)),
    ]);
  return [element('div.meters', ...bars), ...(dormant.length > 0 ? [rest] : [])];
}

function feelingBars({ confidence, mood, temper }: Feelings): Child[] {
  return [
    element(
      'div.meters',
      element('span', 'confidence'),
      bar(0, confidence),
      element('small', confidence.toFixed(2)),
      element('span', 'mood'),
      bar(0.5, 0.5 + mood / 2, mood < 0 ? 'bad' : 'good'),
      element('small', signed(mood)),
    ),
    temper && element('p', `by temper a ${temper}`),
  ];
}

/** All that `explain` has, and the numbers, folded away. */
export function workings(): { root: HTMLElement; show: (person: Person) => void } {
  // Kept, so that it stays open.
  const rest = element('details');
  const section = new Section<Pick<Person, 'name' | 'lines' | 'feelings'>>(
    'div.explanation',
    ({ name, lines, feelings }) => [
      element('h3', 'Id'),
      element('code', name),
      ...[...new Set(lines.map(([heading]) => heading))].flatMap((heading) => {
        const texts = lines.filter((line) => line[0] === heading).map((line) => line[1]);
        return [
          element('h3', heading),
          ...(heading === 'Needs' ? needsOf(texts, rest) : texts.map((text) => element('p', text))),
        ];
      }),
      ...(feelings ? feelingBars(feelings) : []),
    ],
  );
  // The panel has these in its own way.
  const isShownAbove = ([heading]: Person['lines'][number]): boolean =>
    /^(Who|Lives|Ties|Now|\w+day)$/.test(heading);
  return {
    root: fold('For programmers', section.root),
    show: ({ name, lines, feelings }) =>
      section.show({ name, lines: lines.filter((line) => !isShownAbove(line)), feelings }),
  };
}
