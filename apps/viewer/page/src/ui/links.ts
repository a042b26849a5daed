import { element, type Child } from '../dom';
import { capitalised } from '../format';
import type { Linked, Named, Place, Someone } from '../town';
import type { Viewer } from '../viewer';

/** Such as "a house near Stone Bowl". */
export const describe = ({ title, near }: Place): string =>
  near && /^an? /.test(title) ? `${title} near ${near}` : title;

/** Not a button, which could not break over lines. */
function link(text: string, go: () => unknown): HTMLElement {
  const made = Object.assign(element('a.link', text), { href: '' });
  made.addEventListener('click', (event) => {
    event.preventDefault();
    void go();
  });
  return made;
}

export const personLink = (viewer: Viewer, { name, called }: Someone): HTMLElement =>
  link(called, () => viewer.visit('person', name));

export const namedLink = (viewer: Viewer, { id, name }: Named): HTMLElement =>
  personLink(viewer, { name: id, called: name });

export function placeLink(viewer: Viewer, id: string): HTMLElement | string {
  const place = viewer.places.get(id);
  return place ? link(describe(place), () => viewer.visit('place', id)) : 'a place that is gone';
}

export const storyLink = (viewer: Viewer, number: number, text: string): HTMLElement | string =>
  number > 0
    ? link(capitalised(text), () => viewer.select({ kind: 'story', id: String(number) }))
    : capitalised(text);

export const linked = (viewer: Viewer, parts: Linked): Child[] =>
  parts.map((part) =>
    typeof part === 'string' ? part : link(part.text, () => viewer.visit(part.kind, part.id)),
  );

export const listed = (items: Child[]): Child[] =>
  items.flatMap((item, index) => (index === 0 ? [item] : [', ', item]));
