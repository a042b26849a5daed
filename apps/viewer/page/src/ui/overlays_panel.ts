import { bar, button, element, input, Section, setPressed, setText, styled, type Child } from '../dom';
import { heatColours, hottestOf } from '../draw/density';
import { css } from '../draw/palette';
import { counted } from '../format';
import type { Frame, Overlay } from '../town';
import type { Viewer } from '../viewer';

const overlays: [Overlay, string][] = [
  ['none', 'None'],
  ['density', 'Density'],
  ['stuck', 'Stuck'],
  ['unused', 'Unused places'],
];

function readingOf(overlay: Overlay, { density, unused, marked, inView }: Frame): string {
  if (overlay === 'stuck') return `${counted(marked)} of the ${counted(inView)} in view are getting nowhere.`;
  if (overlay === 'story') return `${counted(marked)} of the ${counted(inView)} in view have heard it.`;
  if (unused) return `${counted(unused.length)} places in view offer something that nobody has taken up.`;
  if (density) return `From 1 to ${hottestOf(density)} people in a square of ${density.size} m.`;
  return '';
}

function phaseBars(phases: Frame['phases']): Child[] {
  const total = phases.reduce((sum, [, microseconds]) => sum + microseconds, 0);
  const rows = phases.flatMap(([name, microseconds]) => [
    element('span', name),
    bar(0, microseconds / Math.max(1, total)),
    element('small', `${counted(microseconds)} µs`),
  ]);
  return [element('h3', `A tick takes ${(total / 1000).toFixed(2)} ms`), element('div.meters', ...rows)];
}

function reachControl(viewer: Viewer): HTMLElement {
  const box = input('checkbox', 'Bodies only near the player, as in a game');
  box.addEventListener('change', () => void viewer.tell('see', { asInAGame: box.checked }));
  const root = element('label.row', box, box.title);
  viewer.on('frame', ({ player, seesAsInAGame }) => {
    root.hidden = !player;
    box.checked = seesAsInAGame;
  });
  return root;
}

export function overlaysPanel(viewer: Viewer): HTMLElement {
  const choose = (overlay: Overlay): void => {
    viewer.overlay = overlay;
    buttons.forEach((each, index) => setPressed(each, overlays[index]?.[0] === overlay));
    heat.hidden = overlay !== 'density';
  };
  const buttons = overlays.map(([overlay, text]) => button('', () => choose(overlay), text));
  const heat = styled(element('div.heat'), {
    background: `linear-gradient(to right, ${heatColours.map(css).join()})`,
  });
  const reading = element('p.reading');
  const navmesh = input('checkbox', 'Show the navmesh');
  navmesh.addEventListener('change', () => (viewer.showsNavmesh = navmesh.checked));
  const phases = new Section('div.phases', phaseBars);
  const root = element(
    'div',
    element('div.group.wide', ...buttons),
    heat,
    reading,
    element('label.row', navmesh, navmesh.title),
    reachControl(viewer),
    phases.root,
  );
  viewer.keepFresh(root, () => {
    phases.show(viewer.frame?.phases ?? []);
    choose(viewer.overlay);
  });
  viewer.on('frame', (frame) => setText(reading, readingOf(viewer.overlay, frame)));
  choose('none');
  return root;
}
