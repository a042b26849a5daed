import { Download, Undo2 } from 'lucide';
import { button, choice, element, form, icon, input, isTyping, setOptions, setText } from '../dom';
import { optionsOf } from '../format';
import type { Viewer } from '../viewer';
import { factForm } from './dealings';
import { download } from './files';

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

function nameOfLanguage(code: string): string {
  try {
    return languageNames.of(code) ?? code;
  } catch {
    // Content may call a language anything.
    return code;
  }
}

function placeForm(viewer: Viewer): HTMLElement {
  const [kinds, name, hours] = [
    choice('A kind of place', []),
    input('text', 'Its name'),
    input('text', 'Its hours'),
  ];
  hours.placeholder = 'Hours, as Mo-Fr 09:00-17:00';
  viewer.on('choices', (choices) => {
    const isFirst = kinds.value === '';
    setOptions(kinds, optionsOf(choices.kinds.filter((kind) => kind !== 'kerb').sort()));
    if (isFirst && choices.kinds.includes('bench')) kinds.value = 'bench';
  });
  const add = (): void =>
    viewer.announce('pick', {
      hint: 'Click where it is to be.',
      use: (where) =>
        viewer.tell('edit', {
          what: 'add',
          kind: kinds.value,
          name: name.value,
          hours: hours.value,
          ...where,
        }),
    });
  return element('div.form', element('div.row', kinds, name), form('Put it down', add, hours));
}

function history(viewer: Viewer): HTMLElement {
  const undo = (): unknown => viewer.tell('undo', {});
  const [last, undoButton] = [element('span.quiet'), button('solid', undo, icon(Undo2), 'Undo')];
  viewer.on('frame', ({ edits }) => {
    setText(last, edits.count === 0 ? 'Nothing has been edited.' : `${edits.last} (${edits.count} in all)`);
    undoButton.toggleAttribute('disabled', edits.count === 0);
  });
  addEventListener('keydown', (event) => {
    if (isTyping(event) && !(event.target instanceof HTMLInputElement) && !event.altKey && event.key === 'z')
      undo();
  });
  const fetchFile = (what: 'scene' | 'level', text: string): HTMLElement => {
    const save = async (): Promise<void> =>
      download(`edited-${what}.json`, new Blob([(await viewer.town.ask('download', { what })).text]));
    return button('solid', () => viewer.attempt(save()), icon(Download), text);
  };
  return element(
    'div.form',
    element('div.row', undoButton, last),
    element('div.row', fetchFile('scene', 'The scene'), fetchFile('level', 'The level alone')),
    element(
      'p.quiet',
      'The scene is one file with the level, the content and your edits, for townsfolk run. Your own files are never written to.',
    ),
  );
}

function contentControls(viewer: Viewer): HTMLElement {
  const [languages, packs] = [choice('Language', []), choice('Pack', [])];
  let pack = '';
  viewer.on('choices', (choices) => {
    setOptions(
      languages,
      choices.languages.map((code) => [code, nameOfLanguage(code)]),
    );
    setOptions(packs, optionsOf(choices.packs));
    packs.value = pack = choices.pack;
  });
  viewer.on('frame', ({ language }) => {
    if (document.activeElement !== languages) languages.value = language;
  });
  languages.addEventListener('change', () => void viewer.tell('language', { code: languages.value }));
  packs.addEventListener(
    'change',
    () => void viewer.tell('pack', { name: packs.value }).then((isDone) => isDone || (packs.value = pack)),
  );
  return element(
    'div.form',
    element('div.row', languages, packs),
    element('p.quiet', 'Another pack starts the town again. The village pack also speaks German.'),
  );
}

export function editPanel(viewer: Viewer): HTMLElement {
  return element(
    'div.edit-panel',
    element('h3', 'Add a place'),
    placeForm(viewer),
    element('p.quiet', 'Select a place to move or remove it, and a resident to change their schedule.'),
    element('h3', 'Your edits'),
    history(viewer),
    element('h3', 'Language and pack'),
    contentControls(viewer),
    element('h3', 'A fact of the town'),
    element(
      'div.form',
      factForm(viewer, () => undefined),
    ),
  );
}
