import { button, element, setPressed } from '../dom';
import type { Person } from '../town';
import type { Viewer } from '../viewer';
import { editPanel } from './edit_panel';
import { logPanel } from './log_panel';
import { overlaysPanel } from './overlays_panel';
import { personPanel } from './person_panel';
import { placePanel, zonePanel } from './place_panel';
import { search } from './search';
import { storyPanel } from './story_panel';
import { townPanel } from './town_panel';

function welcome(viewer: Viewer): HTMLElement {
  const anyone = async (): Promise<void> => {
    const seen = [...(viewer.moment?.bodies.values() ?? [])].filter(
      ({ role }) => role !== 'dog' && role !== 'player',
    );
    let chosen: Person | undefined;
    // A resident has more to show than a visitor.
    for (let tries = 0; tries < 8 && !chosen?.day.length; ++tries) {
      const body = seen[Math.floor(Math.random() * seen.length)];
      if (body) chosen = await viewer.town.ask('person', { body: body.id }).catch(() => chosen);
    }
    if (chosen) await viewer.visit('person', chosen.name);
    else viewer.say(viewer.camera.scale > 1 ? 'Nobody is in view. Zoom out.' : 'Nobody is outdoors.');
  };
  const tip = (what: string, how: string): HTMLElement[] => [element('dt', what), element('dd', how)];
  return element(
    'div.welcome',
    element('h2', 'Click anyone, and ask why'),
    element('p', 'See what they are doing, how their day goes, whom they know and what they have heard.'),
    button('solid', anyone, 'Follow someone'),
    element(
      'dl',
      ...tip('Look round', 'Drag to pan, and scroll or pinch to zoom. Click a building to look inside.'),
      ...tip('Be there', 'Choose Walk and click a pavement.'),
      ...tip('Make news', 'Do something to someone, then follow the story under Town.'),
      ...tip('Use your own files', viewer.town.help.files),
    ),
  );
}

export function sidePanel(viewer: Viewer): HTMLElement {
  const town = townPanel(viewer);
  const showWeb = (): void => {
    open('Town');
    town.root.prepend(town.web);
  };
  const subjects = {
    none: welcome(viewer),
    person: personPanel(viewer, showWeb),
    place: placePanel(viewer),
    zone: zonePanel(viewer),
    story: storyPanel(viewer),
  };
  const pages = {
    Inspect: element('div', ...Object.values(subjects)),
    Town: town.root,
    Edit: editPanel(viewer),
    Overlays: overlaysPanel(viewer),
    Log: logPanel(viewer),
  };
  const holder = element('div.pages', ...Object.values(pages));
  const tabs = Object.keys(pages).map((name) => button('', () => open(name), name));
  const showOnly = (parts: Record<string, HTMLElement>, chosen: string): void => {
    for (const [name, part] of Object.entries(parts)) part.hidden = name !== chosen;
  };
  const open = (name: string): void => {
    showOnly(pages, name);
    town.root.append(town.web);
    holder.scrollTop = 0;
    for (const tab of tabs) setPressed(tab, tab.textContent === name);
  };
  viewer.on('selection', (selection) => {
    showOnly(subjects, selection?.kind ?? 'none');
    if (selection) open('Inspect');
  });
  viewer.on('trace', () => open('Log'));
  showOnly(subjects, 'none');
  open('Inspect');
  return element('aside', search(viewer), element('nav.tabs', ...tabs), holder);
}
