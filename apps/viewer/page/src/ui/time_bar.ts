import { Download, Moon, Pause, Play, StepForward, Sun, Upload } from 'lucide';
import {
  button,
  choice,
  element,
  fill,
  icon,
  iconButton,
  input,
  isTyping,
  labelled,
  Section,
  setPressed,
  setText,
} from '../dom';
import { nightAt } from '../draw/palette';
import { clockOf, counted, hourOf, weekdayOf } from '../format';
import type { Viewer } from '../viewer';
import { download, takeFiles } from './files';

const speeds = [1, 4, 16, 64];

function speedControls(viewer: Viewer): HTMLElement[] {
  let running = 1;
  let shown: number | undefined;
  const toggle = (): unknown => viewer.tell('speed', { times: viewer.frame?.speed === 0 ? running : 0 });
  const step = (): unknown => viewer.tell('step', {});
  const pause = iconButton(Pause, 'Pause', toggle);
  const buttons = speeds.map((times) => button('', () => viewer.tell('speed', { times }), `${times}×`));
  viewer.on('frame', ({ speed }) => {
    if (speed === shown) return;
    shown = speed;
    running = speed || running;
    fill(labelled(pause, speed === 0 ? 'Run (Space)' : 'Pause (Space)'), icon(speed === 0 ? Play : Pause));
    setPressed(pause, speed === 0);
    buttons.forEach((each, index) => setPressed(each, speeds[index] === speed));
  });
  addEventListener('keydown', (event) => {
    const isForButton =
      event.target instanceof HTMLElement &&
      event.target.matches(':is(button, summary, select):focus-visible');
    if (isTyping(event) || isForButton || ![' ', '.'].includes(event.key)) return;
    event.preventDefault();
    (event.key === ' ' ? toggle : step)();
  });
  // After a click, Space is to pause, and not to press that button again.
  addEventListener('click', ({ detail, target }) => {
    if (detail > 0 && target instanceof Element) target.closest<HTMLElement>('button, summary')?.blur();
  });
  return [
    element('div.group', pause, iconButton(StepForward, 'One tick (.)', step)),
    element('div.group.speeds', ...buttons),
  ];
}

function skipControl(viewer: Viewer): HTMLElement {
  const hours = Array.from({ length: 24 }, (_, hour): [string, string] => [
    String(hour),
    clockOf(hour * 3600),
  ]);
  const skip = choice('Skip to an hour', [['', 'Skip to…'], ...hours]);
  skip.addEventListener('change', () => {
    const ahead = (Number(skip.value) - hourOf(viewer.frame?.townTime ?? 0) + 24) % 24;
    skip.value = '';
    skip.blur();
    // A little over, or the clock may show the second before.
    void viewer.tell('skip', { hours: ahead + 1e-4 });
  });
  return skip;
}

function fileControls(viewer: Viewer): HTMLElement[] {
  const save = async (): Promise<void> => {
    const time = viewer.frame?.townTime ?? 0;
    download(
      `town-${weekdayOf(time).toLowerCase()}-${clockOf(time).replace(':', '')}.save`,
      await viewer.town.save(),
    );
    if (viewer.frame?.edits.count)
      viewer.say(
        'A save does not hold your edits. Download the scene under Edit too, and load the two together.',
      );
  };
  const picker = Object.assign(input('file', 'Files to load'), { hidden: true, multiple: true });
  picker.addEventListener('change', () => {
    const files = [...(picker.files ?? [])].map((file) => ({ path: file.name, file }));
    void takeFiles(viewer, files).then(() => (picker.value = ''));
  });
  const names = Object.keys(viewer.town.examples);
  const examples = choice('Another town', [
    ['', 'Open…'],
    ...names.map((name): [string, string] => [name, name]),
  ]);
  examples.hidden = names.length === 0;
  examples.addEventListener('change', () => {
    const open = viewer.town.examples[examples.value];
    if (open) void viewer.attempt(viewer.during('It is living its first day…', open));
    examples.value = '';
    examples.blur();
  });
  return [
    examples,
    element(
      'div.group',
      labelled(
        button('', () => viewer.attempt(save()), icon(Download), element('span.word', 'Save')),
        'Save',
      ),
      labelled(
        button('', () => picker.click(), icon(Upload), element('span.word', 'Load')),
        'Load',
      ),
      picker,
    ),
  ];
}

export function timeBar(viewer: Viewer): HTMLElement {
  const sky = new Section<boolean>('span.sky', (isNight) => [icon(isNight ? Moon : Sun)]);
  const [day, time, counts] = [element('span.day'), element('time'), element('span.counts')];
  viewer.on('frame', (frame) => {
    sky.show(nightAt(hourOf(frame.townTime)) > 0.5);
    setText(day, weekdayOf(frame.townTime));
    setText(time, clockOf(frame.townTime, 3));
    setText(
      counts,
      `${counted(frame.outdoors)} outdoors${frame.fleeing > 0 ? ` · ${counted(frame.fleeing)} fleeing` : ''}`,
    );
  });
  return element(
    'header',
    element('h1', 'Townsfolk'),
    element('div.clock', sky.root, day, time),
    ...speedControls(viewer),
    skipControl(viewer),
    counts,
    ...fileControls(viewer),
  );
}
