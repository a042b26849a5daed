import { element, labelled, styled, svg, type Child } from '../dom';
import { clockOf, counted, dawnOf, spaced } from '../format';
import type { DayCounts } from '../town';
import type { Viewer } from '../viewer';

const fixed = new Map([
  ['home', '#56607d'],
  ['work', '#5aa9f0'],
  ['walking', '#e8eaf1'],
  ['schedule', '#ffc24d'],
]);
const spare = ['#4fc98a', '#f2706b', '#c58af0', '#f09a4a', '#4fd0cf', '#e77fb8', '#b5cf54'];

export const colourOfPurpose = (purpose: string): string =>
  fixed.get(purpose) ??
  spare[new TextEncoder().encode(purpose).reduce((sum, byte) => sum + byte, 0) % spare.length] ??
  '';

export const dayAxis = (): HTMLElement =>
  element('small.axis', ...[4, 10, 16, 22, 4].map((hour) => element('span', clockOf(hour * 3600))));

export const shareOfDay = (townTime: number): number => (townTime - dawnOf(townTime)) / 86400;

export const key = (colour: string, text: string): HTMLElement =>
  element('span', styled(element('i.key'), { background: colour }), spaced(text));

/** Columns over one day from 04:00, with each series on top of the last. */
export function dayChart(
  label: string,
  series: { colour: string; counts: number[] }[],
  now: number,
): Child[] {
  const tops = (series[0]?.counts ?? []).map(() => 0);
  const columns = series.flatMap(({ colour, counts }) =>
    counts.map((count, part) => ({ colour, part, count, top: (tops[part] = (tops[part] ?? 0) + count) })),
  );
  const highest = Math.max(1, ...tops);
  const [width, height] = [330 / tops.length, series.length > 1 ? 130 : 60];
  const rectangles = columns
    .filter(({ count }) => count > 0)
    .map(({ colour, part, count, top }) =>
      svg('rect', {
        x: part * width,
        y: height * (1 - top / highest),
        width: width - 0.6,
        height: (height * count) / highest,
        fill: colour,
      }),
    );
  const marker = svg('rect', { x: 330 * now, width: 1.5, height, fill: '#ffc24d' });
  return [
    labelled(
      element('div', svg('svg', { class: 'chart', viewBox: `0 0 330 ${height}` }, ...rectangles, marker)),
      label,
    ),
    dayAxis(),
    element('small', `${label}: at most ${counted(Math.round(highest))}.`),
  ];
}

/** The town counts its residents some at a time. */
export async function countDay(
  viewer: Viewer,
  part: HTMLElement,
  place?: string,
): Promise<DayCounts | undefined> {
  while (part.checkVisibility()) {
    const { share, counts } = await viewer.town.ask('day', { place });
    if (share === 1) return counts;
  }
  return undefined;
}
