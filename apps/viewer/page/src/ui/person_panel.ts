import { Gift, LocateFixed, ThumbsDown, ThumbsUp, type IconNode } from 'lucide';
import { bar, button, choice, element, fill, icon, Section, setPressed, styled, type Child } from '../dom';
import { colourOfRole, css } from '../draw/palette';
import { capitalised, clockOf, hourOf, signed, spaced } from '../format';
import { Refusal, type Commands, type Feelings, type Person } from '../town';
import type { Viewer } from '../viewer';
import { placeLink } from './links';
import { opinionList } from './opinions';

/** Lines such as "sit 0.42, too slight to act on". Those that are dormant are folded away. */
function needsOf(lines: string[], fold: HTMLElement): HTMLElement[] {
  const needs = lines.map((text) => {
    const [, name = text, urgency = '0', note = ''] = /^(.*?) ([\d.]+)(?:, (.*))?$/.exec(text) ?? [];
    return { name: spaced(name), urgency: Number(urgency), note };
  });
  needs.sort((a, b) => b.urgency - a.urgency);
  const isAwake = ({ note, urgency }: (typeof needs)[number]): boolean =>
    note === 'urgent' || (!note && urgency > 0);
  const dormant = needs.filter((need) => !isAwake(need));
  fill(
    fold,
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
  return [element('div.meters', ...bars), ...(dormant.length > 0 ? [fold] : [])];
}

function explanation(): Section<Person['lines']> {
  // Kept, so that it stays open.
  const fold = element('details');
  return new Section('div.explanation', (lines) =>
    [...new Set(lines.map(([heading]) => heading))].flatMap((heading) => {
      const texts = lines.filter((line) => line[0] === heading).map((line) => line[1]);
      return [
        element('h3', heading),
        ...(heading === 'Needs' ? needsOf(texts, fold) : texts.map((text) => element('p', text))),
      ];
    }),
  );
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

type Day = Pick<Person, 'home' | 'work' | 'inside'> & {
  spells?: Pick<Feelings, 'crowd' | 'friends'>;
  hour: number;
};

function dayOf(viewer: Viewer, { home, work, inside, spells, hour }: Day): Child[] {
  if (!home && !spells) return [];
  const stretch = (name: string, from: number, until: number): HTMLElement =>
    styled(element(`span.${name}`), { left: `${from / 0.24}%`, width: `${(until - from) / 0.24}%` });
  const spell = (name: 'crowd' | 'friends'): HTMLElement[] => {
    const [from = 0, until = 0] = spells?.[name].map((each) => each % 24) ?? [];
    return from <= until ? [stretch(name, from, until)] : [stretch(name, from, 24), stretch(name, 0, until)];
  };
  const key = (name: 'crowd' | 'friends', text: string): HTMLElement =>
    element(
      'p',
      element(`i.key.${name}`),
      `${text} ${spells?.[name].map((each) => clockOf(each * 3600)).join('–') ?? ''}`,
    );
  const where = (text: string, id?: string): Child => id && element('p', text, placeLink(viewer, id));
  return [
    element('h3', 'Day'),
    spells && element('div.hours', ...spell('crowd'), ...spell('friends'), stretch('now', hour, hour)),
    spells && key('crowd', 'Wants a crowd'),
    spells && key('friends', 'Wants friends'),
    where('Lives at ', home),
    where('Works at ', work),
    where('Is now inside ', inside),
  ];
}

/** What the player can do to the selected person, stepping up to them first if need be. */
function dealings(viewer: Viewer): HTMLElement {
  const who = (): string => viewer.selection?.id ?? '';
  const deed = (name: Commands['deed']['name'], shape: IconNode, text: string): HTMLElement => {
    const act = async (): Promise<void> => {
      if (await viewer.tell('deed', { name, who: who() }))
        viewer.say('Done. Overlays shows who has heard of it.');
    };
    return button('solid', act, icon(shape), text);
  };
  const plans = choice('A plan', []);
  viewer.on('places', () => {
    if (String(viewer.plans) !== String([...plans.options].map((option) => option.value)))
      plans.replaceChildren(...viewer.plans.map((name) => new Option(capitalised(spaced(name)), name)));
  });
  const propose = (isTheirs: boolean, text: string): HTMLElement => {
    const act = async (): Promise<void> => {
      if (await viewer.tell('plan', { name: plans.value, who: who(), isTheirs }))
        viewer.say('Proposed. The log shows who joins and who refuses.');
    };
    return button('solid', act, text);
  };
  return element(
    'div.dealings',
    element(
      'div.row',
      deed('gift', Gift, 'Gift'),
      deed('praise', ThumbsUp, 'Praise'),
      deed('humiliate', ThumbsDown, 'Humiliate'),
    ),
    element('div.row', plans, propose(false, 'Propose'), propose(true, 'Their idea')),
  );
}

export function personPanel(viewer: Viewer): HTMLElement {
  const head = new Section<Pick<Person, 'name' | 'called' | 'role'> & { absence: string }>(
    'div.grow',
    ({ name, called, role, absence }) => [
      element('h2', called || name),
      element(
        'p.quiet',
        role && styled(element('i.person'), { color: css(colourOfRole(role)) }),
        [spaced(role), name !== called && name, absence].filter(Boolean).join(' · '),
      ),
    ],
  );
  const follow = button(
    'solid',
    () => (viewer.following = viewer.following === 'selected' ? undefined : 'selected'),
    icon(LocateFixed),
    'Follow',
  );
  const actions = dealings(viewer);
  const reasons = explanation();
  const feelings = new Section<Feelings | null>('div', (data) => (data ? feelingBars(data) : []));
  const day = new Section<Day>('div', (data) => dayOf(viewer, data));
  const opinions = opinionList(viewer);
  const root = element(
    'div.person-panel',
    element('div.row', head.root, follow),
    actions,
    reasons.root,
    feelings.root,
    opinions.root,
    day.root,
  );

  let shown: Person | undefined;
  const refresh = viewer.keepFresh(root, async () => {
    const { selection } = viewer;
    if (selection?.kind !== 'person') return;
    const person = await viewer.town.ask('person', { name: selection.id }).catch((error: unknown) => {
      if (error instanceof Refusal) return undefined;
      throw error;
    });
    if (viewer.selection !== selection) return;
    viewer.route = person?.route ?? [];
    // What was last known of someone who has gone stays to be read.
    shown =
      person ??
      (shown?.name === selection.id
        ? shown
        : {
            name: selection.id,
            called: '',
            role: '',
            activity: '',
            at: null,
            lines: [],
            route: [],
            feelings: null,
            opinions: [],
          });
    const { name, called, role, home, work, inside } = shown;
    head.show({
      name,
      called,
      role,
      absence: !person ? 'has left the town' : role ? '' : inside ? 'indoors' : 'out of sight',
    });
    actions.hidden = !person?.feelings || ['', 'player'].includes(role);
    // The feelings' bars go on under this heading.
    const isFeeling = ([heading]: Person['lines'][number]): boolean => heading === 'Feels';
    const feeling: Person['lines'] = shown.feelings ? [shown.lines.find(isFeeling) ?? ['Feels', '']] : [];
    reasons.show([...shown.lines.filter((line) => !isFeeling(line)), ...feeling]);
    feelings.show(shown.feelings);
    opinions.show(shown.opinions);
    const spells = shown.feelings
      ? { crowd: shown.feelings.crowd, friends: shown.feelings.friends }
      : undefined;
    day.show({ home, work, inside, spells, hour: Math.round(10 * hourOf(viewer.frame?.townTime ?? 0)) / 10 });
  });
  viewer.on('selection', refresh);
  viewer.on('frame', () => setPressed(follow, viewer.following === 'selected'));
  return root;
}
