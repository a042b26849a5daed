import { createElement, type IconNode } from 'lucide';

export type Child = Node | string | false | null | undefined;

/** `tag` may have classes, as in `div.row.wide`. Strings become text, never markup. */
export function element(tag: string, ...children: Child[]): HTMLElement {
  const [name = 'div', ...classes] = tag.split('.');
  const made = document.createElement(name);
  made.classList.add(...classes);
  fill(made, ...children);
  return made;
}

export function fill(parent: HTMLElement, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function styled(target: HTMLElement, style: Partial<CSSStyleDeclaration>): HTMLElement {
  Object.assign(target.style, style);
  return target;
}

export function labelled<Target extends HTMLElement>(target: Target, label: string): Target {
  target.title = label;
  target.setAttribute('aria-label', label);
  return target;
}

export const icon = (shape: IconNode): SVGElement => createElement(shape, { 'aria-hidden': 'true' });

export function button(classes: string, onClick: () => unknown, ...children: Child[]): HTMLElement {
  const made = element(classes ? `button.${classes}` : 'button', ...children);
  made.addEventListener('click', () => void onClick());
  return made;
}

export const iconButton = (shape: IconNode, label: string, onClick: () => unknown): HTMLElement =>
  labelled(button('icon', onClick, icon(shape)), label);

export function setPressed(target: HTMLElement, isPressed: boolean): void {
  target.setAttribute('aria-pressed', String(isPressed));
}

export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function input(type: string, label: string): HTMLInputElement {
  return labelled(Object.assign(document.createElement('input'), { type, placeholder: label }), label);
}

export function choice(label: string, options: [value: string, text: string][]): HTMLSelectElement {
  const made = labelled(document.createElement('select'), label);
  made.append(...options.map(([value, text]) => new Option(text, value)));
  return made;
}

/** Leaves it alone if it has these already, so that an open list does not close. */
export function setOptions(select: HTMLSelectElement, options: [value: string, text: string][]): void {
  if (String(options) === String([...select.options].map(({ value, text }) => [value, text]))) return;
  const chosen = select.value;
  select.replaceChildren(...options.map(([value, text]) => new Option(text, value, false, value === chosen)));
}

export const fold = (title: string, ...children: Child[]): HTMLElement =>
  element('details.fold', element('summary', title), ...children);

/** Enter in one of its fields also does `onSubmit`. */
export function form(text: string, onSubmit: () => unknown, ...fields: HTMLElement[]): HTMLElement {
  const made = element('form.row', ...fields, element('button.solid', text));
  made.addEventListener('submit', (event) => {
    event.preventDefault();
    void onSubmit();
  });
  return made;
}

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** A bar filled between two shares of its width. */
export function bar(from: number, to: number, tone = 'plain'): HTMLElement {
  const [left, width] = [Math.min(from, to), Math.abs(to - from)];
  return element(
    'span.bar',
    styled(element(`span.${tone}`), { left: `${left * 100}%`, width: `${width * 100}%` }),
  );
}

/** A part of the page that is built again when its data change, though never under a click or a selection. */
export class Section<Data> {
  readonly root: HTMLElement;
  private shown = '';

  constructor(
    tag: string,
    private readonly build: (data: Data) => Child[],
  ) {
    this.root = element(tag);
  }

  show(data: Data): void {
    const text = JSON.stringify([data]);
    const selection = getSelection();
    const isBeingCopied = selection?.isCollapsed === false && this.root.contains(selection.anchorNode);
    if (text === this.shown || this.root.matches(':active') || isBeingCopied) return;
    this.shown = text;
    fill(this.root, ...this.build(data));
  }
}

export const isTyping = (event: KeyboardEvent): boolean =>
  event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey || event.altKey;
