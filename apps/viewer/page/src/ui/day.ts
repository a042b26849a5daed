import { button, element, fold, labelled, Section, styled, type Child } from '../dom';
import { capitalised, clockOf, dawnOf, weekdayOf } from '../format';
import { clamp } from '../geometry';
import type { Stay } from '../town';
import type { Viewer } from '../viewer';
import { colourOfPurpose, dayAxis, shareOfDay } from './charts';
import { linked } from './links';

const plainText = ({ text }: Stay): string =>
  text.map((part) => (typeof part === 'string' ? part : part.text)).join('');

function strip(viewer: Viewer, stays: Stay[], dawn: number, now?: number): HTMLElement {
  const percent = (time: number): number => clamp((time - dawn) / 864, 0, 100);
  const blocks = stays.map((stay) =>
    styled(
      labelled(
        button('', () => viewer.visit('place', stay.place)),
        `${clockOf(stay.from)}–${clockOf(stay.until)} ${plainText(stay)}`,
      ),
      {
        left: `${percent(stay.from)}%`,
        width: `${percent(stay.until) - percent(stay.from)}%`,
        background: colourOfPurpose(stay.purpose),
      },
    ),
  );
  return element(
    'div.hours',
    ...blocks,
    now !== undefined && styled(element('span.now'), { left: `${100 * shareOfDay(now)}%` }),
  );
}

/** The day so far and to come. */
export function timeline(viewer: Viewer): Section<[Stay[], number]> {
  return new Section('div.day-plan', ([stays, now]): Child[] => {
    if (stays.length === 0) return [];
    const present = stays.find((stay) => stay.until > now);
    const entries = stays.map((stay) =>
      element(
        `li.${stay === present ? 'present' : stay.until <= now ? 'past' : 'coming'}`,
        element('small', clockOf(Math.max(stay.from, dawnOf(now)))),
        element('span', ...linked(viewer, stay.text)),
      ),
    );
    return [
      element('h3', weekdayOf(dawnOf(now))),
      strip(viewer, stays, dawnOf(now), now),
      dayAxis(),
      element('ul.agenda', ...entries),
    ];
  });
}

export function week(viewer: Viewer): HTMLElement {
  const days = new Section<[Stay[][], number]>('div.week', ([all, dawn]) => [
    ...all.flatMap((stays, day) => [
      element('small', capitalised(weekdayOf(dawn + day * 86400).slice(0, 3))),
      strip(viewer, stays, dawn + day * 86400),
    ]),
    element('span'),
    dayAxis(),
  ]);
  const holder = element('div', days.root);
  const refresh = viewer.keepFresh(
    holder,
    async () => {
      if (viewer.selection?.kind === 'person' && holder.checkVisibility())
        days.show([
          await viewer.town.ask('week', { name: viewer.selection.id }),
          dawnOf(viewer.frame?.townTime ?? 0),
        ]);
    },
    2000,
  );
  viewer.on('selection', refresh);
  return fold('The week ahead', holder);
}
