import { element, type Child } from '../dom';
import { capitalised, clockOf, momentOf, spaced } from '../format';
import type { Person, Plan } from '../town';
import type { Viewer } from '../viewer';
import { listed, namedLink, personLink, placeLink, storyLink } from './links';

export function lifeOf(viewer: Viewer, { life, facts }: Pick<Person, 'life' | 'facts'>): Child[] {
  const row = (name: string, ...value: Child[]): HTMLElement[] =>
    value.some(Boolean) ? [element('dt', capitalised(spaced(name))), element('dd', ...value)] : [];
  const ties = life?.ties ?? [];
  const rows = [
    ...row('home', life?.home && placeLink(viewer, life.home)),
    ...row('household', ...listed(life?.household.map((who) => personLink(viewer, who)) ?? [])),
    ...row(
      'job',
      spaced(life?.job ?? ''),
      life?.job && life.work && ' at ',
      life?.work && placeLink(viewer, life.work),
    ),
    ...[...new Set(ties.map(({ kind }) => kind))].flatMap((kind) =>
      row(kind, ...listed(ties.filter((tie) => tie.kind === kind).map(({ who }) => personLink(viewer, who)))),
    ),
    ...Object.entries(facts).flatMap(([name, value]) => row(name, value)),
  ];
  return rows.length === 0 ? [] : [element('h3', 'Life'), element('dl.facts', ...rows)];
}

export function plansOf(viewer: Viewer, plans: Plan[]): Child[] {
  const entryOf = ({ name, townTime, proposer, target, state, chance, answers }: Plan): HTMLElement =>
    element(
      'li',
      `“${capitalised(spaced(name))}” ${state}${chance === null ? '' : `, with a ${chance} % chance of success`}.`,
      element(
        'small',
        ...(proposer
          ? [
              personLink(viewer, proposer),
              ` thought of it${townTime > 0 ? ` at ${clockOf(townTime)}` : ''}. `,
            ]
          : []),
        ...(target ? ['It is aimed at ', personLink(viewer, target), '. '] : []),
        ...answers.flatMap(({ who, text }) => [personLink(viewer, who), ` ${text}. `]),
      ),
    );
  return plans.length === 0 ? [] : [element('h3', 'Plans'), element('ul.entries', ...plans.map(entryOf))];
}

export function talkOf(
  viewer: Viewer,
  { name, talk, stories }: Pick<Person, 'name' | 'talk' | 'stories'>,
): Child[] {
  const remarks = talk
    .toReversed()
    .map(({ townTime, by, to, text }) =>
      element(
        'li',
        element('q', text),
        element(
          'small',
          `${clockOf(townTime)} · `,
          ...(by.name !== name
            ? ['heard from ', personLink(viewer, by)]
            : to
              ? ['said to ', personLink(viewer, to)]
              : ['said']),
        ),
      ),
    );
  const known = stories
    .filter(({ text }) => text)
    .slice(0, 6)
    .map(({ number, text, time, from, retellings }) =>
      element(
        'li',
        storyLink(viewer, number, text),
        element(
          'small',
          `${momentOf(time)} · `,
          ...(from ? ['heard from ', namedLink(viewer, from)] : [retellings > 0 ? 'hearsay' : 'was there']),
        ),
      ),
    );
  return remarks.length + known.length === 0
    ? []
    : [element('h3', 'Said and heard'), element('ul.entries', ...remarks, ...known)];
}
