import { button, element, Section, type Child } from '../dom';
import { capitalised, counted } from '../format';
import type { DayCounts, Story, Web } from '../town';
import type { Viewer } from '../viewer';
import { colourOfPurpose, countDay, dayChart, key, shareOfDay } from './charts';
import { webOf } from './web';

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

function dayOf([all, now]: [DayCounts, number]): Child[] {
  const { home = [], ...away } = all;
  if (home.length === 0) return [];
  const bySize = Object.entries(away)
    .map(([name, counts = []]) => ({ name, counts }))
    .sort((a, b) => sum(b.counts) - sum(a.counts));
  const rest = home.map((_, part) => sum(bySize.slice(6).map(({ counts }) => counts[part] ?? 0)));
  const spare = ['#4fc98a', '#f2706b', '#c58af0', '#f09a4a', '#4fd0cf', '#e77fb8'];
  const series = [
    ...bySize.slice(0, 6).map(({ name, counts }, rank) => ({
      name,
      counts,
      colour: ['work', 'walking', 'schedule'].includes(name) ? colourOfPurpose(name) : (spare[rank] ?? ''),
    })),
    { name: 'other', counts: rest, colour: '#b5cf54' },
    { name: 'home', counts: home, colour: colourOfPurpose('home') },
  ].filter(({ counts }) => sum(counts) > 0);
  return [
    element('h3', "The town's day"),
    ...dayChart('Residents', series, now),
    element('div.keys', ...series.map(({ name, colour }) => key(colour, name))),
  ];
}

function storyList(viewer: Viewer, stories: Story[]): Child[] {
  return [
    element('h3', 'Stories going round'),
    stories.length === 0 && element('p.quiet', 'None yet. Make some news, or skip a few hours.'),
    ...stories.map(({ number, text, knownBy, isYours }) =>
      button(
        isYours ? 'yours' : '',
        () => viewer.select({ kind: 'story', id: String(number) }),
        element('span', capitalised(text)),
        element('small', counted(knownBy)),
      ),
    ),
  ];
}

/** The town as a whole. `web` is the part that shows who knows whom. */
export function townPanel(viewer: Viewer): { root: HTMLElement; web: HTMLElement } {
  const day = new Section('div.town-day', dayOf);
  const web = new Section<Web>('div', (data) => webOf(viewer, data));
  const stories = new Section<Story[]>('div.stories', (data) => storyList(viewer, data));
  const root = element('div.town-panel', day.root, stories.root, web.root);
  viewer.keepFresh(
    root,
    async () => {
      const name = viewer.selection?.kind === 'person' ? viewer.selection.id : undefined;
      stories.show(await viewer.town.ask('stories', {}));
      web.show(await viewer.town.ask('acquaintances', { name }));
      const counts = await countDay(viewer, root);
      if (counts) day.show([counts, Number(shareOfDay(viewer.frame?.townTime ?? 0).toFixed(2))]);
    },
    2000,
  );
  return { root, web: web.root };
}
