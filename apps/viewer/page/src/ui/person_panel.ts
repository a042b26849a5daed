import { LocateFixed, MessageCircle, Network, ScrollText } from 'lucide';
import { lookInside } from '../buildings';
import { button, element, icon, Section, setPressed, styled } from '../dom';
import { colourOfRole, css } from '../draw/palette';
import { spaced } from '../format';
import { Refusal, type Linked, type Person } from '../town';
import type { Viewer } from '../viewer';
import { timeline, week } from './day';
import { dealings } from './dealings';
import { dialogue } from './dialogue';
import { lifeOf, plansOf, talkOf } from './life';
import { linked } from './links';
import { opinionList } from './opinions';
import { scheduleEditor } from './schedule_editor';
import { workings } from './workings';

function describe({ life, role }: Person): string {
  if (!life) return role === 'player' ? 'you' : spaced(role);
  const noun = life.age < 18 ? (life.isFemale ? 'girl' : 'boy') : life.isFemale ? 'woman' : 'man';
  return [`a ${noun} of ${life.age}`, spaced(life.job), !life.home && 'not from here']
    .filter(Boolean)
    .join(' · ');
}

export function personPanel(viewer: Viewer, showWeb: () => void): HTMLElement {
  let shown: Person | undefined;
  const head = new Section<[called: string, role: string, detail: string]>(
    'div.grow',
    ([called, role, detail]) => [
      element('h2', called),
      element('p.quiet', role && styled(element('i.person'), { color: css(colourOfRole(role)) }), detail),
    ],
  );
  const follow = button(
    'solid',
    () => (viewer.following = viewer.following === 'selected' ? undefined : 'selected'),
    icon(LocateFixed),
    'Follow',
  );
  const talk = button(
    'solid',
    () => viewer.tell('talk', { who: shown?.name ?? '' }),
    icon(MessageCircle),
    'Talk',
  );
  const sentence = new Section<Linked>('p.sentence', (parts) => linked(viewer, parts));
  const day = timeline(viewer);
  const ofResidents = element('div', week(viewer), scheduleEditor(viewer));
  const life = new Section<Parameters<typeof lifeOf>[1]>('div.life', (data) => lifeOf(viewer, data));
  const plans = new Section<Person['plans']>('div.plans', (data) => plansOf(viewer, data));
  const said = new Section<Parameters<typeof talkOf>[1]>('div.talk', (data) => talkOf(viewer, data));
  const opinions = opinionList(viewer);
  const deeds = dealings(viewer);
  const numbers = workings();
  const body = element(
    'div',
    element(
      'div.row.actions',
      talk,
      button('solid', showWeb, icon(Network), 'Who they know'),
      button('solid', () => viewer.announce('trace', { person: shown }), icon(ScrollText), 'Events'),
    ),
    dialogue(viewer),
    deeds,
    day.root,
    ofResidents,
    life.root,
    plans.root,
    said.root,
    opinions.root,
    numbers.root,
  );
  const root = element('div.person-panel', element('div.row', head.root, follow), sentence.root, body);

  const show = (person: Person): void => {
    const { name, called, role, facts, stories } = (shown = person);
    viewer.route = person.route;
    head.show([called, role, describe(person)]);
    sentence.show(person.sentence);
    talk.hidden = deeds.hidden = !person.feelings || role === 'player';
    ofResidents.hidden = person.day.length === 0;
    day.show([person.day, 60 * Math.floor((viewer.frame?.townTime ?? 0) / 60)]);
    life.show({ life: person.life, facts });
    plans.show(person.plans);
    said.show({ name, talk: person.talk, stories });
    opinions.show(person.opinions);
    numbers.show(person);
  };
  const refresh = viewer.keepFresh(root, async () => {
    const { selection } = viewer;
    if (selection?.kind !== 'person') return;
    const person = await viewer.town.ask('person', { name: selection.id }).catch((error: unknown) => {
      if (error instanceof Refusal) return undefined;
      throw error;
    });
    const use = person?.inside ? await viewer.town.ask('place', { id: person.inside }) : undefined;
    if (viewer.selection !== selection) return;
    lookInside(viewer, viewer.places.get(person?.inside ?? ''), use?.inside ?? { count: 0, first: [] });
    // What was last known of someone who has gone stays to be read.
    if (person) show(person);
    else sentence.show(['Has left the town.']);
  });
  viewer.on('selection', refresh);
  viewer.on('frame', () => setPressed(follow, viewer.following === 'selected'));
  return root;
}
