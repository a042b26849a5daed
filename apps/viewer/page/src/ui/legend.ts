import { Maximize, Minus, Plus } from 'lucide';
import { element, icon, iconButton, Section, setText, styled } from '../dom';
import { alarmColour, artefactColour, colourOfRole, colourOfZone, css } from '../draw/palette';
import { lookOfPlace, showsAt } from '../draw/places';
import { spaced } from '../format';
import { contains } from '../geometry';
import type { Viewer } from '../viewer';

interface Seen {
  roles: string[];
  places: string[];
  zones: string[];
  hasArtefacts: boolean;
  hasFleeing: boolean;
}

function entriesFor(seen: Seen): HTMLElement[] {
  const swatch = (shape: string, colour: number, name: string): HTMLElement =>
    element('li', styled(element(`i.${shape}`), { color: css(colour) }), spaced(name));
  return [
    ...seen.roles.map((role) => swatch('person', colourOfRole(role), role === 'player' ? 'you' : role)),
    ...(seen.hasFleeing ? [swatch('zone', alarmColour, 'fleeing')] : []),
    ...seen.zones.map((type) => swatch('zone', colourOfZone(type), type)),
    ...(seen.hasArtefacts ? [swatch('gem', artefactColour, 'artefact')] : []),
    ...seen.places.map((kind) => {
      const look = lookOfPlace(kind);
      return element(
        'li',
        styled(element('i.badge', icon(look.icon)), { background: look.colour }),
        spaced(kind),
      );
    }),
  ];
}

/** Of what is in view. A role that has been seen stays, so that the list does not flicker. */
export function legend(viewer: Viewer): HTMLElement {
  const list = new Section('ul', entriesFor);
  const root = Object.assign(element('details.legend.card', element('summary', 'Legend'), list.root), {
    open: true,
  });
  const roles = new Set<string>();
  const sorted = (names: Iterable<string>): string[] => [...new Set(names)].sort().slice(0, 20);
  viewer.on('map', () => roles.clear());
  viewer.keepFresh(list.root, () => {
    const { frame, camera } = viewer;
    const box = camera.box();
    const places = [...viewer.places.values()].filter(
      (place) => showsAt(place, camera.scale) && contains(box, place.at),
    );
    for (const role of frame?.roles ?? []) roles.add(role);
    list.show({
      roles: sorted(roles),
      places: sorted(places.map((place) => place.kind)),
      zones: sorted(frame?.zones.map((zone) => zone.type) ?? []),
      hasArtefacts: Boolean(frame?.artefacts.length),
      hasFleeing: Boolean(frame?.fleeing),
    });
  });
  return root;
}

/** Zoom buttons, a scale bar and the map's credit. */
export function footer(viewer: Viewer): HTMLElement {
  const { camera } = viewer;
  const [credit, ruler] = [element('span.credit'), element('span.ruler')];
  viewer.on('map', (map) => setText(credit, map.credit));
  viewer.on('frame', () => {
    const power = 10 ** Math.floor(Math.log10(130 / camera.scale));
    const metres = power * ([5, 2].find((times) => times * power * camera.scale <= 130) ?? 1);
    setText(
      styled(ruler, { width: `${Math.round(metres * camera.scale)}px` }),
      metres < 1000 ? `${metres} m` : `${metres / 1000} km`,
    );
  });
  const zoom = element(
    'div.card.zoom',
    iconButton(Plus, 'Zoom in', () => camera.glideTo(camera.middle, camera.scale * 2)),
    iconButton(Minus, 'Zoom out', () => camera.glideTo(camera.middle, camera.scale / 2)),
    iconButton(Maximize, 'The whole town', () => {
      viewer.following = undefined;
      camera.showAll();
    }),
  );
  return element('footer', zoom, element('div.small-print', credit, ruler));
}
