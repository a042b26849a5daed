import { choice, button, element, fold, form, input, setOptions } from '../dom';
import { optionsOf } from '../format';
import type { Commands } from '../town';
import type { Viewer } from '../viewer';

/** These come of the map's tools, or have no doer. */
const notByHand = [
  'shot',
  'blast',
  'threat',
  'running_down',
  'death',
  'face',
  'gain',
  'flee',
  'knocked_down',
];

export function factForm(viewer: Viewer, who: () => string | undefined): HTMLElement {
  const [name, value] = [input('text', 'A fact'), input('text', 'Its value')];
  const set = async (): Promise<void> => {
    if (await viewer.tell('fact', { name: name.value, value: value.value, who: who() }))
      viewer.say(
        value.value ? 'It is set. Lines and schedules that ask for it go by it.' : 'It has no value now.',
      );
  };
  return form('Set', set, name, value);
}

/** What the player can do to the selected person, stepping up to them first if need be. */
export function dealings(viewer: Viewer): HTMLElement {
  const who = (): string => viewer.selection?.id ?? '';
  const act = async <Name extends keyof Commands>(
    name: Name,
    request: Commands[Name],
    done: string,
  ): Promise<void> => {
    if (await viewer.tell(name, request)) viewer.say(done);
  };
  const [deeds, plans] = [choice('A deed', []), choice('A plan', [])];
  viewer.on('choices', (choices) => {
    setOptions(deeds, optionsOf(choices.deeds.filter((deed) => !notByHand.includes(deed)).sort()));
    setOptions(plans, optionsOf(choices.plans));
  });
  const propose = (isTheirs: boolean, text: string): HTMLElement =>
    button(
      'solid',
      () => act('plan', { name: plans.value, who: who(), isTheirs }, 'Proposed. Plans shows how it goes.'),
      text,
    );
  return fold(
    'Do something to them',
    element(
      'div.form',
      form(
        'Do it',
        () =>
          act(
            'deed',
            { name: deeds.value, who: who() },
            'Done. If it makes a story, Town shows who has heard it.',
          ),
        deeds,
      ),
      element('div.row', plans, propose(false, 'Propose'), propose(true, 'Their idea')),
      element(
        'div.row',
        button('solid', () => viewer.tell('aim', { who: who() }), 'Aim a weapon'),
        button('solid', () => viewer.tell('heal', { who: who() }), 'Heal or revive'),
      ),
      factForm(viewer, who),
    ),
  );
}
