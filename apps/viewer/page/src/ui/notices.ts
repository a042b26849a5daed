import { X } from 'lucide';
import { button, element, fill, iconButton, Section } from '../dom';
import { spaced } from '../format';
import type { Frame, Message } from '../town';
import type { Viewer } from '../viewer';

const linesOf = (messages: Message[]): HTMLElement[] =>
  messages.map(({ file, place, cause }) =>
    element('li', element('code', [file, place].filter(Boolean).join(': ')), cause),
  );

/** Folded for those that the town opens with, since a real map has many. */
function warningCard(viewer: Viewer): HTMLElement {
  const root = element('div');
  let isNewTown = false;
  viewer.on('map', () => (isNewTown = true));
  viewer.on('frame', () => (isNewTown = false));
  viewer.on('warnings', (warnings) => {
    const title =
      warnings.length === 1
        ? 'A warning'
        : `${warnings.length === 100 ? 'The first ' : ''}${warnings.length} warnings`;
    const card = element(
      'details.card.warnings',
      element(
        'summary',
        title,
        iconButton(X, 'Dismiss', () => fill(root)),
      ),
      element('ul', ...linesOf(warnings)),
    );
    fill(root, warnings.length > 0 && Object.assign(card, { open: !isNewTown }));
  });
  return root;
}

function faultCard(faults: Message[]): HTMLElement[] {
  const lines = linesOf(faults);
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

/** Faults and warnings, the player's plans, lost contact, and messages that pass. */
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
  const lost = Object.assign(element('div.card.fault', viewer.town.help.silence), { hidden: true });
  const messages = element('div.messages');
  const root = element('div.notices', lost, faults.root, warningCard(viewer), plans.root, messages);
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
    message.addEventListener('click', () => getSelection()?.isCollapsed && message.remove());
    setTimeout(() => message.remove(), (isFault ? 10_000 : 4000) + 40 * text.length);
  });
  return root;
}
