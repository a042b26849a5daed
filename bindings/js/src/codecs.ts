// Between JavaScript's values and C's in WebAssembly's memory.

import { borrow, heap, lend, NativeObject, run, textAt, view, type Argument } from './native.js';

/** As an argument: any field may be left out, and is then its default or zero. */
export type Given<T> = T extends NativeObject | ((...given: never[]) => unknown)
  ? T
  : T extends number[]
    ? readonly number[] | Float32Array | Uint32Array | Uint16Array
    : T extends (infer Item)[]
      ? readonly Given<Item>[]
      : T extends object
        ? { [Key in keyof T]?: Given<T[Key]> | undefined }
        : T;

export interface Codec<T> {
  size: number;
  isList?: boolean;
  read(address: number): T;
  /** What it is given is checked, since JavaScript may give anything. */
  write(address: number, value: unknown): void;
  pass(value: unknown): Argument[];
}

function wrong(value: unknown, wanted: string): never {
  throw new TypeError(`${typeof value === 'string' ? `"${value}"` : String(value)} is not ${wanted}`);
}

function scalar<T, Raw extends Argument>(
  size: number,
  read: (address: number) => T,
  raw: (value: unknown) => Raw,
  put: (address: number, value: Raw) => void,
): Codec<T> {
  return {
    size,
    read,
    write(address, value) {
      // First, as it may move the memory.
      const made = raw(value);
      put(address, made);
    },
    pass: (value) => [raw(value)],
  };
}

const real = (value: unknown): number => (typeof value === 'number' ? value : wrong(value, 'a number'));
const whole =
  (lowest: number, highest: number) =>
  (value: unknown): number =>
    Number.isInteger(value) && real(value) >= lowest && real(value) <= highest
      ? real(value)
      : wrong(value, `a whole number from ${lowest} to ${highest}`);
const putAddress = (at: number, value: number): void => view().setUint32(at, value, true);
const addressAt = (at: number): number => view().getUint32(at, true);
const put64 = (at: number, value: bigint): void => view().setBigUint64(at, value, true);

export const double = scalar(
  8,
  (at) => view().getFloat64(at, true),
  real,
  (at, value) => view().setFloat64(at, value, true),
);
export const float = scalar(
  4,
  (at) => view().getFloat32(at, true),
  real,
  (at, value) => view().setFloat32(at, value, true),
);
export const int8 = scalar(
  1,
  (at) => view().getInt8(at),
  whole(-128, 127),
  (at, value) => view().setInt8(at, value),
);
export const uint8 = scalar(
  1,
  (at) => view().getUint8(at),
  whole(0, 255),
  (at, value) => view().setUint8(at, value),
);
export const uint16 = scalar(
  2,
  (at) => view().getUint16(at, true),
  whole(0, 65_535),
  (at, value) => view().setUint16(at, value, true),
);
export const int32 = scalar(
  4,
  (at) => view().getInt32(at, true),
  whole(-(2 ** 31), 2 ** 31 - 1),
  (at, value) => view().setInt32(at, value, true),
);
export const uint32 = scalar(4, addressAt, whole(0, 2 ** 32 - 1), putAddress);
export const uint64 = scalar(
  8,
  (at) => addressAt(at) + 2 ** 32 * addressAt(at + 4),
  (value) => BigInt(whole(0, Number.MAX_SAFE_INTEGER)(value)),
  put64,
);
export const hash = scalar(
  8,
  (at) => view().getBigUint64(at, true),
  (value) => BigInt(real(value)),
  put64,
);
export const bool = scalar(
  1,
  (at) => view().getUint8(at) !== 0,
  (value) => Number(typeof value === 'boolean' ? value : wrong(value, 'true or false')),
  (at, value) => view().setUint8(at, value),
);

const encoder = new TextEncoder();

function copied(data: Uint8Array): number {
  const address = borrow(data.length);
  heap().set(data, address);
  return address;
}

export const text = scalar(
  4,
  (at) => textAt(addressAt(at)),
  (value) => copied(encoder.encode(typeof value === 'string' ? value : wrong(value, 'a string'))),
  putAddress,
);

export const object = <T>(make: (handle: number) => T): Codec<T> =>
  scalar(
    4,
    (at) => make(addressAt(at)),
    (value) => (value instanceof NativeObject ? value.handle : wrong(value, "one of Townsfolk's objects")),
    putAddress,
  );

/** It only goes into the library. */
export const sight = (location: Codec<unknown>): Codec<number> =>
  scalar(
    4,
    addressAt,
    (value) => {
      if (value === null) return 0;
      if (typeof value !== 'function') return wrong(value, 'a function');
      const sees = value as (from: unknown, to: unknown) => unknown;
      return lend((from, to) => Boolean(sees(location.read(from), location.read(to))));
    },
    putAddress,
  );

export function oneOf<T extends string>(base: Codec<number>, names: T[]): Codec<T> {
  const numberOf = (value: unknown): number =>
    names.includes(value as T) ? names.indexOf(value as T) : wrong(value, `one of ${names.join(', ')}`);
  return {
    size: base.size,
    read: (address) => names[base.read(address)] as T,
    write: (address, value) => base.write(address, numberOf(value)),
    pass: (value) => [numberOf(value)],
  };
}

/** An address and a count. */
function counted<T>(
  read: (first: number, count: number) => T,
  pass: (value: unknown) => [number, number],
): Codec<T> {
  return {
    size: 8,
    isList: true,
    pass,
    read: (address) => read(addressAt(address), addressAt(address + 4)),
    write(address, value) {
      const [first, count] = pass(value);
      putAddress(address, first);
      putAddress(address + 4, count);
    },
  };
}

export const bytes = counted(
  (first, count) => heap().slice(first, first + count),
  (value) => (value instanceof Uint8Array ? [copied(value), value.length] : wrong(value, 'a Uint8Array')),
);

export const list = <T>(item: Codec<T>): Codec<T[]> =>
  counted(
    (first, count) => Array.from({ length: count }, (_, index) => item.read(first + index * item.size)),
    (value) => {
      const isTyped = ArrayBuffer.isView(value) && 'length' in value;
      const items = Array.isArray(value) || isTyped ? (value as unknown[]) : wrong(value, 'an array');
      const first = borrow(items.length * item.size);
      items.forEach((each, index) => item.write(first + index * item.size, each));
      return [first, items.length];
    },
  );

/** `begin` is the function that fills in a definition's defaults. */
export function struct<T>(
  name: string,
  size: number,
  fields: Record<string, [number, Codec<unknown>]>,
  begin?: string,
): Codec<T> {
  const known = new Map(Object.entries(fields));
  const write = (address: number, value: unknown): void => {
    const given = typeof value === 'object' && value !== null ? value : wrong(value, `a ${name}`);
    for (const [key, part] of Object.entries(given)) {
      const [offset, codec] =
        known.get(key) ?? wrong(key, `a field of ${name}; use ${[...known.keys()].join(', ')}`);
      if (part !== undefined) codec.write(address + offset, part);
    }
  };
  return {
    size,
    write,
    read(address) {
      const made: Record<string, unknown> = {};
      for (const [key, [offset, codec]] of known) made[key] = codec.read(address + offset);
      return made as T;
    },
    pass(value) {
      const address = borrow(size);
      if (begin !== undefined) run(begin, [address, size]);
      write(address, value);
      return [address];
    },
  };
}
