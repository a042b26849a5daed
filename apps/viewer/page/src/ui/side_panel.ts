import { button, element, setPressed } from '../dom';
import type { Viewer } from '../viewer';
import { logPanel } from './log_panel';
import { overlaysPanel } from './overlays_panel';
import { personPanel } from './person_panel';
import { placePanel, zonePanel } from './place_panel';
import { search } from './search';

function welcome(viewer: Viewer): HTMLElement {
  const anyone = (): unknown => {
    const { camera, moment } = viewer;
    const seen = [...(moment?.bodies.values() ?? [])].filter(
      ({ role }) => role !== 'dog' && role !== 'player',
    );
    const body =
      seen.find(({ id }) => id === moment?.frame.speech[0]?.id) ??
      seen[Math.floor(Math.random() * seen.length)];
    if (!body) {
      viewer.say(camera.scale > 1 ? 'Nobody is in view. Zoom out.' : 'Nobody is outdoors.');
      return;
    }
    return viewer.attempt(
      viewer.town.ask('person', { body: body.id }).then(({ name }) => viewer.visit('person', name)),
    );
  };
  const tip = (what: string, how: string): HTMLElement[] => [element('dt', what), element('dd', how)];
  return element(
    'div.welcome',
    element('h2', 'Click anyone, and ask why'),
    element(
      'p',
      'See what they are doing, what they passed over, what they need and what they think of each other.',
    ),
    button('solid', anyone, 'Follow someone'),
    element(
      'dl',
      ...tip('Look round', 'Drag to pan, and scroll to zoom.'),
      ...tip('Be there', 'Choose Walk and click a pavement.'),
      ...tip('Make news', 'Give someone a gift, then see under Overlays who has heard.'),
      ...tip('Edit', 'Save a content or scene file that you named, and the town takes it up.'),
    ),
  );
}

export function sidePanel(viewer: Viewer): HTMLElement {
  const subjects = {
    none: welcome(viewer),
    person: personPanel(viewer),
    place: placePanel(viewer),
    zone: zonePanel(viewer),
  };
  const pages = {
    Inspect: element('div', ...Object.values(subjects)),
    Overlays: overlaysPanel(viewer),
    Log: logPanel(viewer),
  };
  const tabs = Object.keys(pages).map((name) => button('', () => open(name), name));
  const showOnly = (parts: Record<string, HTMLElement>, chosen: string): void => {
    for (const [name, part] of Object.entries(parts)) part.hidden = name !== chosen;
  };
  const open = (name: string): void => {
    showOnly(pages, name);
    for (const tab of tabs) setPressed(tab, tab.textContent === name);
  };
  viewer.on('selection', (selection) => {
    showOnly(subjects, selection?.kind ?? 'none');
    if (selection) open('Inspect');
  });
  showOnly(subjects, 'none');
  open('Inspect');
  return element(
    'aside',
    search(viewer),
    element('nav.tabs', ...tabs),
    element('div.pages', ...Object.values(pages)),
  );
}
