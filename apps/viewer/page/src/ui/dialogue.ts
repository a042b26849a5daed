import { button, choice, element, fill, form, input, setOptions } from '../dom';
import { capitalised, clockOf, spaced } from '../format';
import type { Knowledge } from '../town';
import type { Viewer } from '../viewer';

function dayOf({ day = [], time = 0 }: Knowledge): string {
  const [present, next] = day.filter(({ until }) => until > time);
  const where = ({ place, purpose }: (typeof day)[number]): string =>
    purpose === 'home' ? 'at home' : `at ${place?.name ?? 'a place of my own'}`;
  if (!present) return "I'm only passing through.";
  const first =
    present.from > time
      ? `I'm due ${where(present)} at ${clockOf(present.from)}.`
      : `I should be ${where(present)} just now.`;
  return next ? `${first} From ${clockOf(next.from)} I'll be ${where(next)}.` : first;
}

function newsOf({ stories = [] }: Knowledge, nth: number): string {
  const told = stories.filter(({ text }) => text);
  const story = told[nth % told.length];
  if (!story) return "I haven't heard a thing.";
  return `${capitalised(story.text)} ${story.from ? `I had it from ${story.from.name}.` : story.retellings > 0 ? 'So they say.' : 'I was there.'}`;
}

function viewOf({ people = [] }: Knowledge, id: string): string {
  const known = people.find((other) => other.id === id);
  if (!known) return "I don't know you.";
  const reason = known.reasons.find(({ text }) => text);
  const regard =
    known.regard > 0.05 ? 'Well enough.' : known.regard < -0.05 ? 'Not much.' : "I haven't made up my mind.";
  return reason ? `${regard} ${capitalised(reason.text)}` : regard;
}

function whereIs({ people = [] }: Knowledge, id: string): string {
  const known = people.find((other) => other.id === id);
  const place = known?.wouldLook?.place;
  const tie = known?.tie ? `My ${spaced(known.tie)}? ` : '';
  return place
    ? `${tie}${known.wouldLook?.isSure ? 'At' : "I'd try"} ${place.name}.`
    : `${tie}I couldn't say.`;
}

/** A stand-in for a game's dialogue: every answer is made from what the person knows. */
export function dialogue(viewer: Viewer): HTMLElement {
  let who = '';
  let newsCount = 0;
  const answer = element('q');
  const others = choice('Someone they know', []);
  const rumour = input('text', 'stole a pie');
  const ask = async (reply: (knowledge: Knowledge) => string): Promise<void> => {
    const knowledge = await viewer.town.ask('knowledge', { name: who });
    const known = (knowledge.people ?? []).filter(({ id }) => id !== viewer.frame?.player?.name);
    setOptions(
      others,
      known.map(({ id, name }) => [id, name]),
    );
    aboutOthers.hidden = known.length === 0;
    fill(answer, reply(knowledge));
  };
  const question = (text: string, reply: (knowledge: Knowledge) => string): HTMLElement =>
    button('solid', () => viewer.attempt(ask(reply)), text);
  const tell = async (): Promise<void> => {
    if (
      await viewer.tell('rumour', {
        who,
        about: others.value,
        what: rumour.value || rumour.placeholder,
        face: -0.6,
      })
    )
      fill(answer, 'You never say!');
  };
  const aboutOthers = element(
    'div.form',
    element(
      'div.row',
      others,
      question('Where are they?', (knowledge) => whereIs(knowledge, others.value)),
    ),
    form('Say that of them', tell, rumour),
  );
  const root = element(
    'div.dialogue.form',
    answer,
    element(
      'div.row',
      question('Your day?', dayOf),
      question('Any news?', (knowledge) => newsOf(knowledge, newsCount++)),
      question('And me?', (knowledge) => viewOf(knowledge, viewer.frame?.player?.name ?? '')),
    ),
    aboutOthers,
    button('solid', () => viewer.tell('endTalk', {}), 'Goodbye'),
  );
  root.hidden = true;
  viewer.on('frame', ({ talkingTo }) => {
    root.hidden = !talkingTo || talkingTo !== viewer.selection?.id;
    if (talkingTo === who) return;
    [who, newsCount] = [talkingTo, 0];
    if (who) void viewer.attempt(ask(() => 'Yes?'));
  });
  // Or they would be left standing.
  viewer.on('selection', (selection) => {
    if (who && selection?.id !== who) void viewer.tell('endTalk', {});
  });
  return root;
}
