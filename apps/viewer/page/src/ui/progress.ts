import { element, setText } from '../dom';
import type { Viewer } from '../viewer';

/** Shows once a wait is long enough to notice. */
export function progressCard(viewer: Viewer): HTMLElement {
  const [text, meter] = [element('span'), element('progress')];
  const root = Object.assign(element('div.progress.card', text, meter), { hidden: true });
  let timer: ReturnType<typeof setTimeout> | undefined;
  viewer.on('progress', (progress) => {
    if (!progress) {
      clearTimeout(timer);
      [timer, root.hidden] = [undefined, true];
      return;
    }
    setText(text, progress.text);
    if (progress.share === undefined) meter.removeAttribute('value');
    else meter.setAttribute('value', String(progress.share));
    timer ??= setTimeout(() => (root.hidden = false), 300);
  });
  return root;
}
