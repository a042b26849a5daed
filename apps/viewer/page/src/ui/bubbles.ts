import type { View } from '../camera';
import { element, styled } from '../dom';
import { sizeOfPerson } from '../draw/crowd';
import { against, type Floor } from '../floors';
import { clamp, contains, Room } from '../geometry';
import type { Moment } from '../timeline';

interface Bubble {
  root: HTMLElement;
  width: number;
  height: number;
  /** Which of `sides` it had last, or -1 if there was no room. */
  side: number;
}

const sides = ['above', 'below'];

/** Speech over people's heads. One that would cover another waits for room. */
export class Bubbles {
  readonly root = element('div.bubbles');
  private bubbles = new Map<string, Bubble>();

  show(view: View, { frame, bodies }: Moment, floor?: Floor): void {
    const most = view.scale < 3 ? 0 : view.scale < 6 ? 5 : 10;
    const box = view.box(-10);
    const lines = frame.speech.flatMap(({ id, text }) => {
      const body = bodies.get(id);
      if (!body || !contains(box, body.at) || most === 0 || against(floor, body) > 0) return [];
      const key = `${id} ${text}`;
      const bubble = this.bubbles.get(key) ?? this.create(text);
      // Those that show keep their room, so that they can be read to the end.
      const rank = id === frame.selected?.id ? 0 : bubble.side >= 0 ? 1 : 2;
      return { key, bubble, rank, at: view.toScreen(body.at) };
    });
    const kept = new Map(lines.map(({ key, bubble }) => [key, bubble]));
    for (const [key, bubble] of this.bubbles) {
      if (!kept.has(key)) bubble.root.remove();
    }
    this.bubbles = kept;

    const room = new Room();
    const gap = sizeOfPerson(view.scale) / 2 + 7;
    let shown = 0;
    for (const { bubble, at } of lines.sort((a, b) => a.rank - b.rank)) {
      const left = clamp(at[0] - bubble.width / 2, 2, view.width - bubble.width - 2);
      const topOf = (side: number): number => (side === 0 ? at[1] - gap - bubble.height : at[1] + gap);
      const fits = (side: number): boolean =>
        shown < most &&
        topOf(side) > 0 &&
        room.take(left - 2, topOf(side) - 3, bubble.width + 4, bubble.height + 6);
      bubble.side = (bubble.side === 1 ? [1, 0] : [0, 1]).find(fits) ?? -1;
      bubble.root.className = `bubble ${sides[bubble.side] ?? 'waiting'}`;
      if (bubble.side < 0) continue;
      ++shown;
      bubble.root.style.setProperty('--tail', `${(at[0] - left).toFixed()}px`);
      styled(bubble.root, {
        transform: `translate(${left.toFixed()}px, ${topOf(bubble.side).toFixed()}px)`,
      });
    }
  }

  private create(text: string): Bubble {
    const root = this.root.appendChild(element('div.bubble.waiting', text));
    return { root, width: root.offsetWidth, height: root.offsetHeight, side: -1 };
  }
}
