import instantiate, { type Module } from './townsfolk.js';

export type Argument = number | bigint;

const statuses = ['ok', 'refused', 'nullPointer', 'destroyed', 'shortBuffer', 'badSize'] as const;

/** A call that throws has changed nothing. */
export class TownsfolkError extends Error {
  override readonly name = 'TownsfolkError';

  constructor(
    readonly status: (typeof statuses)[number],
    message: string,
  ) {
    super(message);
  }
}

let loading: Promise<Module> | undefined;
let loaded: Module | undefined;
let heapView = new DataView<ArrayBufferLike>(new ArrayBuffer(0));
/** What the arguments of the call under way have taken. */
const scratch: number[] = [];
const decoder = new TextDecoder();

/** Call it once, before anything else. `wasmUrl` is for a bundler that has moved `townsfolk.wasm`. */
export async function load(wasmUrl?: string): Promise<void> {
  loading ??= instantiate(wasmUrl === undefined ? {} : { locateFile: () => wasmUrl });
  loaded = await loading;
}

/** @internal */
export function module(): Module {
  if (loaded === undefined) throw new Error('Townsfolk is not loaded yet: await load() first');
  return loaded;
}

/** Neither may be kept over anything that allocates, since the memory can move. @internal */
export const heap = (): Uint8Array => module().HEAPU8;
/** @internal */
export function view(): DataView {
  if (heapView.buffer !== heap().buffer) heapView = new DataView(heap().buffer);
  return heapView;
}

/** Zeros, until the end of the next call. @internal */
export function borrow(bytes: number): number {
  const address = module()._malloc(bytes + 1) >>> 0;
  if (address === 0) throw new RangeError('Townsfolk is out of memory');
  scratch.push(address);
  heap().fill(0, address, address + bytes + 1);
  return address;
}

/** @internal */
export const textAt = (address: number): string =>
  address === 0 ? '' : decoder.decode(heap().subarray(address, heap().indexOf(0, address)));

/** @internal */
export function run(name: string, given: Argument[]): void {
  const functions = module() as unknown as Record<string, (...given: Argument[]) => number>;
  const status = statuses[functions[`_${name}`]?.(...given) ?? 1] ?? 'refused';
  if (status !== 'ok') throw new TownsfolkError(status, textAt(module()._tf_last_error()));
}

/** @internal */
export function ask<T>(
  name: string,
  given: Argument[],
  result: { size: number; isList?: boolean; read(address: number): T },
): T {
  try {
    const address = borrow(result.size);
    run(name, result.isList === true ? [...given, address, address + 4] : [...given, address]);
    return result.read(address);
  } finally {
    giveBack();
  }
}

/** @internal */
export function call(name: string, given: Argument[]): void {
  try {
    run(name, given);
  } finally {
    giveBack();
  }
}

function giveBack(): void {
  for (const address of scratch.splice(0)) module()._free(address);
}

const forgotten = new FinalizationRegistry<[string, number]>(([destroy, handle]) => run(destroy, [handle]));

export class NativeObject {
  /** @internal */
  readonly handle: number;
  #destroy: string | undefined;

  /** @internal */
  constructor(handle: number, destroy: string) {
    this.handle = handle;
    this.#destroy = destroy;
    forgotten.register(this, [destroy, handle], this);
  }

  /** Frees it now, and not whenever it is collected. Any later call throws. */
  dispose(): void {
    if (this.#destroy !== undefined) run(this.#destroy, [this.handle]);
    this.#destroy = undefined;
    forgotten.unregister(this);
  }
}
