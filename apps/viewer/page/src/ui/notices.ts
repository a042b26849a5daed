import { button, element, Section } from '../dom';
import { spaced } from '../format';
import type { Frame } from '../town';
import type { Viewer } from '../viewer';

function faultCard(faults: Frame['faults']): HTMLElement[] {
  const lines = faults.map(({ file, place, cause }) =>
    element('li', element('code', [file, place].filter(Boolean).join(': ')), cause),
  );
  return lines.length === 0
    ? []
    : [
        element(
          'div.card.fault',
          element('strong', 'The town runs on as it was until this is mended'),
          element('ul', ...lines),
        ),
      ];
}

/** Faults in files, the player's plans, lost contact, and messages that pass. */
export function notices(viewer: Viewer): HTMLElement {
  const faults = new Section('div.faults', faultCard);
  const plans = new Section<Omit<Frame['plans'][number], 'at'>[]>('div', (list) =>
    list.map(({ id, name, by, isInvited }) => {
      const answer = (joins: boolean, text: string): HTMLElement =>
        button('solid', () => viewer.tell('answer', { plan: id, joins }), text);
      return isInvited
        ? element(
            'div.card.plan',
            `${by.called} invites you: ${spaced(name)}`,
            answer(true, 'Join'),
            answer(false, 'Decline'),
          )
        : element(
            'div.card.plan',
            `You are in on a plan: ${spaced(name)}. Walk to the yellow ring.`,
            button('solid', () => viewer.tell('giveUp', { plan: id }), 'Give up'),
          );
    }),
  );
  const lost = Object.assign(
    element('div.card.fault', 'The town does not answer. Is townsfolk view still running?'),
    { hidden: true },
  );
  const messages = element('div.messages');
  const root = element('div.notices', lost, faults.root, plans.root, messages);
  root.setAttribute('role', 'status');

  let lastNotice: number | undefined;
  viewer.on('frame', (frame) => {
    faults.show(frame.faults);
    plans.show(frame.plans.map(({ id, name, by, isInvited }) => ({ id, name, by, isInvited })));
    if (frame.notice.number > (lastNotice ?? Infinity)) viewer.say(frame.notice.text);
    lastNotice = frame.notice.number;
  });
  viewer.on('contact', (hasContact) => (lost.hidden = hasContact));
  viewer.on('message', ({ text, isFault }) => {
    const message = element(isFault ? 'div.card.fault' : 'div.card', text);
    messages.replaceChildren(message);
    setTimeout(() => message.remove(), 4000 + 40 * text.length);
  });
  return root;
}
