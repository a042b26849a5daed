const weekdays = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

export const hourOf = (townTime: number): number => (townTime / 3600) % 24;
export const weekdayOf = (townTime: number): string => weekdays[Math.floor(townTime / 86400) % 7] ?? '';

export function clockOf(townTime: number, parts: 2 | 3 = 2): string {
  return [hourOf(townTime), (townTime / 60) % 60, townTime % 60]
    .slice(0, parts)
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');
}

export const momentOf = (townTime: number): string => `${weekdayOf(townTime)} ${clockOf(townTime)}`;

/** A day of someone's life runs from 04:00 to 04:00. */
export const dawnOf = (townTime: number): number => Math.floor(townTime / 86400 - 1 / 6) * 86400 + 4 * 3600;

/** `dog_walker` as "dog walker". */
export const spaced = (name: string): string => name.replaceAll('_', ' ');
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const optionsOf = (names: string[]): [string, string][] =>
  names.map((name) => [name, capitalised(spaced(name))]);
export const counted = (count: number): string => count.toLocaleString('en');
export const signed = (value: number): string =>
  Math.abs(value) < 0.005 ? '0' : (value < 0 ? '−' : '+') + Math.abs(value).toFixed(2);
