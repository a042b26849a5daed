import { choice, setOptions } from '../dom';
import { floorsOf, type Floor } from '../floors';
import type { Viewer } from '../viewer';

/** Only for a level with more than one. */
export function floorChoice(viewer: Viewer): HTMLElement {
  let floors: Floor[] = [];
  const select = Object.assign(choice('Floor', []), { className: 'floors card', hidden: true });
  const choose = (): void => void (viewer.floor = floors.find(({ name }) => name === select.value));
  viewer.on('map', (map) => {
    floors = floorsOf(map);
    setOptions(select, [['', 'All floors'], ...floors.map(({ name }): [string, string] => [name, name])]);
    select.hidden = floors.length < 2;
    choose();
  });
  select.addEventListener('change', () => {
    choose();
    select.blur();
  });
  return select;
}
