import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from 'd3-force';
import { element, svg, type Child } from '../dom';
import { spaced } from '../format';
import { boxOf } from '../geometry';
import type { Web } from '../town';
import type { Viewer } from '../viewer';
import { key } from './charts';
import { personLink } from './links';

const colours = { tie: '#5aa9f0', 'thinks well of': '#4fc98a', 'thinks ill of': '#f2706b' };

/** A graph of who knows whom, round one person. */
export function webOf(viewer: Viewer, { people, links }: Web): Child[] {
  const [middle] = people;
  if (!middle) return [];
  const nodes = people.map((_, index): SimulationNodeDatum => (index === 0 ? { fx: 0, fy: 0 } : {}));
  forceSimulation(nodes)
    .force('links', forceLink(links.map(({ from, to }) => ({ source: from, target: to }))).distance(42))
    .force('apart', forceManyBody().strength(-110))
    .force('labels', forceCollide(20))
    .force('x', forceX())
    .force('y', forceY())
    .stop()
    .tick(250);
  const at = (index: number): [number, number] => [nodes[index]?.x ?? 0, nodes[index]?.y ?? 0];
  const lines = links.map(({ from, to, tie, isHostile }) =>
    svg(
      'path',
      {
        d: `M${String(at(from))}L${String(at(to))}`,
        stroke: colours[isHostile ? 'thinks ill of' : tie ? 'tie' : 'thinks well of'],
        opacity: 0.7,
      },
      svg('title', {}, spaced(tie)),
    ),
  );
  const dots = people.map(({ name, called }, index) => {
    const dot = svg(
      'g',
      { transform: `translate(${String(at(index))})` },
      svg('title', {}, called),
      svg('circle', { r: index === 0 ? 8 : 5, fill: index === 0 ? '#ffc24d' : '#e8eaf1' }),
      svg('text', { y: 17 }, called.split(' ')[0] ?? ''),
    );
    dot.addEventListener('click', () => void viewer.visit('person', name));
    return dot;
  });
  const { low, high } = boxOf([[-130, -20], [130, 20], ...people.map((_, index) => at(index))], 26);
  return [
    element('h3', 'Who knows whom'),
    element('p.quiet', 'Round ', personLink(viewer, middle), '. Select someone else to see theirs.'),
    svg(
      'svg',
      { class: 'chart web', viewBox: [...low, high[0] - low[0], high[1] - low[1]].join(' ') },
      ...lines,
      ...dots,
    ),
    element(
      'div.keys',
      ...Object.entries(colours).map(([text, colour]) =>
        key(colour, text === 'tie' ? 'family, friend or colleague' : text),
      ),
    ),
  ];
}
