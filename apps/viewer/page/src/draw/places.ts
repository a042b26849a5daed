import {
  Anvil,
  Armchair,
  Banknote,
  Beer,
  Briefcase,
  Bus,
  Coffee,
  Droplet,
  Fan,
  Flame,
  GraduationCap,
  House,
  Info,
  Landmark,
  MapPin,
  Monitor,
  ShoppingBag,
  Sparkles,
  Store,
  Toilet,
  Wheat,
  createElement,
  type IconNode,
} from 'lucide';
import type { View } from '../camera';
import { contains, Room } from '../geometry';
import type { Place } from '../town';
import type { Palette } from './palette';
import type { Pen } from './pen';

interface Look {
  icon: IconNode;
  colour: string;
}

const otherLook: Look = { icon: MapPin, colour: '#7a6f9b' };
const looks = new Map<string, Look>([
  ['shop', { icon: ShoppingBag, colour: '#c9762e' }],
  ['cafe', { icon: Coffee, colour: '#a5583a' }],
  ['pub', { icon: Beer, colour: '#a8841c' }],
  ['school', { icon: GraduationCap, colour: '#2c8a8f' }],
  ['worship', { icon: Landmark, colour: '#8659a8' }],
  ['stall', { icon: Store, colour: '#c4513f' }],
  ['bench', { icon: Armchair, colour: '#94693d' }],
  ['bus_stop', { icon: Bus, colour: '#2f79b5' }],
  ['atm', { icon: Banknote, colour: '#3b8f62' }],
  ['sign', { icon: Info, colour: '#5d7f99' }],
  ['terminal', { icon: Monitor, colour: '#5d7f99' }],
  ['toilet', { icon: Toilet, colour: '#5d7f99' }],
  ['campfire', { icon: Flame, colour: '#dd5a1f' }],
  ['field', { icon: Wheat, colour: '#8a8f2a' }],
  ['forge', { icon: Anvil, colour: '#5c6270' }],
  ['mill', { icon: Fan, colour: '#9a7b4f' }],
  ['well', { icon: Droplet, colour: '#2f79b5' }],
  ['shrine', { icon: Sparkles, colour: '#8659a8' }],
  ['home', { icon: House, colour: '#a08d7b' }],
  ['work', { icon: Briefcase, colour: '#868c99' }],
]);

export const lookOfPlace = (kind: string): Look => looks.get(kind) ?? otherLook;
const isDoor = (place: Place): boolean => place.kind === 'home' || place.kind === 'work';

/** Doors are many, so they show only from near. */
export const showsAt = (place: Place, scale: number): boolean => scale >= (isDoor(place) ? 9 : 3);

const images = new Map<IconNode, HTMLImageElement>();

export async function loadPlaceIcons(): Promise<void> {
  for (const { icon } of [...looks.values(), otherLook]) {
    const drawing = new XMLSerializer().serializeToString(
      createElement(icon, { stroke: '#fff', 'stroke-width': 2.4 }),
    );
    images.set(
      icon,
      Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(drawing)}` }),
    );
  }
  await Promise.all([...images.values()].map((image) => image.decode()));
}

function paintBench(pen: Pen, view: View, palette: Palette, bench: Place): void {
  const length = Math.max(1.2, 0.62 * bench.slots + 0.2);
  pen.save();
  pen.translate(...view.toScreen(bench.at));
  pen.rotate(-bench.facing);
  pen.scale(view.scale, view.scale);
  pen.fillStyle = '#4a3524';
  pen.fillRect(-0.36, -length / 2, 0.6, length);
  pen.fillStyle = palette.wood;
  for (const slat of [-0.25, -0.09, 0.07]) pen.fillRect(slat, 0.03 - length / 2, 0.14, length - 0.06);
  pen.restore();
}

function paintBadge(pen: Pen, kind: string, left: number, top: number, size: number): void {
  const { icon, colour } = lookOfPlace(kind);
  const image = images.get(icon);
  pen.beginPath();
  pen.roundRect(left, top, size, size, size / 4);
  pen.fillStyle = colour;
  pen.fill();
  if (image) pen.drawImage(image, left + size * 0.16, top + size * 0.16, size * 0.68, size * 0.68);
}

/** Badges and names, as many as fit without covering each other. */
export function paintPlaces(pen: Pen, view: View, palette: Palette, places: Place[]): void {
  const box = view.box(100);
  const seen = places.filter((place) => showsAt(place, view.scale) && contains(box, place.at));
  seen.sort((a, b) => Number(isDoor(a)) - Number(isDoor(b)));
  const size = Math.min(26, 11 + view.scale / 2.5);
  const room = new Room();
  const badged = seen.filter((place) => {
    if (place.kind === 'bench' && view.scale >= 5) {
      paintBench(pen, view, palette, place);
      return false;
    }
    const [x, y] = view.toScreen(place.at);
    const fits = room.take(x - size / 2, y - size / 2, size, size);
    if (fits) paintBadge(pen, place.kind, x - size / 2, y - size / 2, size);
    return fits;
  });
  if (view.scale < 6) return;

  pen.font = '500 11px system-ui, sans-serif';
  pen.textBaseline = 'middle';
  pen.lineJoin = 'round';
  pen.lineWidth = 3;
  pen.strokeStyle = `${palette.land}cc`;
  pen.fillStyle = palette.text;
  for (const place of badged.filter(({ name }) => name)) {
    const text = place.name.length > 26 ? `${place.name.slice(0, 25)}…` : place.name;
    const width = pen.measureText(text).width;
    const [x, y] = view.toScreen(place.at);
    const left = [x + size / 2 + 4, x - size / 2 - 4 - width].find((edge) =>
      room.take(edge, y - 7, width, 14),
    );
    if (left === undefined) continue;
    pen.strokeText(text, left, y);
    pen.fillText(text, left, y);
  }
}
