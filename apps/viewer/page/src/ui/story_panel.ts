import { element, Section, setText, type Child } from '../dom';
import { capitalised, clockOf, counted, momentOf } from '../format';
import type { Spread } from '../town';
import type { Viewer } from '../viewer';
import { namedLink, personLink, placeLink } from './links';

/** Each hearer under whoever told them. */
function treeOf(viewer: Viewer, hearers: Spread['hearers']): Child[] {
  const left = new Set(hearers);
  const branch = (these: Spread['hearers']): HTMLElement | false => {
    these.forEach((hearer) => left.delete(hearer));
    const toldBy = (name: string): Spread['hearers'] => [...left].filter(({ from }) => from?.id === name);
    return (
      these.length > 0 &&
      element(
        'ul',
        ...these.map(({ who }) => element('li', personLink(viewer, who), branch(toldBy(who.name)))),
      )
    );
  };
  const witnesses = branch(hearers.filter(({ retellings }) => retellings === 0));
  const isListed = (id?: string): boolean => [...left].some(({ who }) => who.name === id);
  const others = branch([...left].filter(({ from }) => !isListed(from?.id)));
  return [
    witnesses && element('h3', 'Who was there, and whom they told'),
    witnesses && element('div.tree', witnesses),
    others && element('h3', 'Who has it from others'),
    others && element('div.tree', others),
  ];
}

function spreadOf(viewer: Viewer, { story, knownBy, hearers, reports }: Spread): Child[] {
  if (!story) return [element('h2', 'Nobody remembers this any more')];
  const reportOf = ({
    townTime,
    called,
    event,
    others: { witness, by },
  }: Spread['reports'][number]): HTMLElement => {
    const officer = personLink(viewer, { name: event.who ?? '', called });
    return element(
      'li',
      `At ${clockOf(townTime)}, `,
      ...(witness ? [personLink(viewer, witness), ' told ', officer] : [officer, ' saw it and reported it']),
      ...(by ? ['. The suspect is ', personLink(viewer, by), '.'] : ['. There is no suspect.']),
    );
  };
  return [
    element('h2', capitalised(story.text)),
    element(
      'p.quiet',
      momentOf(story.time),
      ...(story.place ? [' · at ', placeLink(viewer, story.place.id)] : []),
      ...(story.about ? [' · about ', namedLink(viewer, story.about)] : []),
      ...(story.by ? [' · by ', namedLink(viewer, story.by)] : []),
    ),
    element(
      'p.sentence',
      `Known to ${counted(knownBy)}${knownBy > hearers.length ? `, of whom ${hearers.length} are listed` : ''}.`,
    ),
    ...(reports.length > 0
      ? [element('h3', 'Reported'), element('ul.entries.reports', ...reports.map(reportOf))]
      : []),
    ...treeOf(viewer, hearers),
  ];
}

export function storyPanel(viewer: Viewer): HTMLElement {
  const spread = new Section<Spread>('div', (data) => spreadOf(viewer, data));
  const reading = element('p.quiet.heard');
  const root = element('div.story-panel', spread.root, reading);
  const refresh = viewer.keepFresh(
    root,
    async () => {
      if (viewer.selection?.kind === 'story')
        spread.show(await viewer.town.ask('story', { number: Number(viewer.selection.id) }));
    },
    1500,
  );
  viewer.on('selection', refresh);
  viewer.on('frame', ({ marked, inView }) =>
    setText(reading, `${counted(marked)} of the ${counted(inView)} in view have heard it, and are pink.`),
  );
  return root;
}
