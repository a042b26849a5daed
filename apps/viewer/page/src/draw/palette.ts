import { clamp } from '../geometry';

const groundColours = {
  land: [0xe3e2d0, 0x141a28],
  park: [0xb7d79b, 0x1d3838],
  water: [0x9cc8e6, 0x16294a],
  boards: [0xf1dfbd, 0x6b5a43],
  square: [0xf3ecdc, 0x3b445e],
  pavement: [0xfaf6ec, 0x454f6b],
  kerb: [0xc4bdab, 0x5a6584],
  road: [0x9a9fa9, 0x232a3d],
  marking: [0xffffff, 0x7f89a3],
  roofA: [0xdcbba2, 0x35344d],
  roofB: [0xd9c9ae, 0x303751],
  roofC: [0xcdb0a3, 0x39334b],
  roofD: [0xc3c3bb, 0x2b354b],
  wall: [0x9f8a78, 0x0d111c],
  wood: [0xa9713c, 0x9b7049],
  text: [0x4a4238, 0xd6dbea],
} as const;

export type Palette = Record<keyof typeof groundColours, string> & { night: number };

export const css = (colour: number): string => `#${colour.toString(16).padStart(6, '0')}`;

export function mixed(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** 0 by day and 1 by night, in steps, since each takes a new drawing of the ground. */
export const nightAt = (hour: number): number =>
  Math.round(16 * clamp(Math.max((6.5 - hour) / 1.5, (hour - 19.5) / 1.5), 0, 1)) / 16;

export function paletteFor(night: number): Palette {
  // Dusk is warm, where a plain mixture would be grey.
  const glow = 0.22 * Math.sin(Math.PI * night);
  const colours = Object.entries(groundColours).map(([name, [day, dark]]) => [
    name,
    name === 'text' ? css(night < 0.45 ? day : dark) : css(mixed(mixed(day, dark, night), 0xc9684a, glow)),
  ]);
  return { ...Object.fromEntries(colours), night } as Palette;
}

const roleColours = new Map([
  ['passer_by', 0x6aa8e8],
  ['civilian', 0x22a79b],
  ['commuter', 0x8b68dd],
  ['jogger', 0xf2549a],
  ['shopkeeper', 0xf08a24],
  ['dog_walker', 0x62b236],
  ['dog', 0xb5793f],
  ['street_sweeper', 0xc6d420],
  ['foot_officer', 0x2440c8],
  ['smoker', 0x8c93a3],
  ['vendor', 0xd6503a],
  ['queuer', 0x3cc0ee],
  ['sitter', 0xc361c9],
  ['walker', 0x4f86d9],
  ['roamer', 0xe0a526],
  ['player', 0xffd21f],
]);
const spareColours = [0x3d9bd1, 0xd97757, 0x55b08a, 0xb077c9, 0xcfa52e, 0xd9668a, 0x7c8fe0, 0x8fae3f];

function spareColour(name: string): number {
  let hash = 0;
  for (const letter of name) hash = (hash * 31 + letter.charCodeAt(0)) % 9973;
  return spareColours[hash % spareColours.length] ?? 0;
}

export const colourOfRole = (role: string): number => roleColours.get(role) ?? spareColour(role);

export function colourOfZone(type: string): number {
  if (type.includes('fire')) return 0xff6a2b;
  if (type.includes('crystal')) return 0x9b6bff;
  if (type.includes('chem') || type.includes('radi')) return 0x7fcc29;
  return spareColour(type);
}

export const alarmColour = 0xf03a3a;
export const markColour = 0xff2fb3;
export const selectionColour = 0x1f9dff;
export const artefactColour = 0x52f0ff;
