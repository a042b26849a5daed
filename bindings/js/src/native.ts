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
/** The functions that they have lent. An object that the call makes takes them over. */
const lent: number[] = [];
/** What a lent function threw, which cannot pass through the library. */
let thrown: { error: unknown } | undefined;
const decoder = new TextDecoder();

/** After a failure, the next call tries afresh. @internal */
export async function loadWith(options: () => Promise<object>): Promise<void> {
  loading ??= options()
    .then(instantiate)
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  loaded = await loading;
}

/** Call it once, before anything else. `wasmUrl` is for a bundler that has moved `townsfolk.wasm`. */
export const load = (wasmUrl?: string): Promise<void> =>
  loadWith(() => Promise.resolve(wasmUrl === undefined ? {} : { locateFile: () => wasmUrl }));

/** That of the library, such as `0.2.0`. */
export const version = (): string => textAt(module()._tf_version());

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

/** The address of a C function that takes a `user` and two addresses. @internal */
export function lend(test: (first: number, second: number) => boolean): number {
  const entry = (_user: number, first: number, second: number): number => {
    if (thrown !== undefined) return 0;
    // The test may call another object, while the arguments of this call are still in use.
    const [blocks, functions] = [scratch.splice(0), lent.splice(0)];
    try {
      return Number(test(first >>> 0, second >>> 0));
    } catch (error) {
      thrown = { error };
      return 0;
    } finally {
      for (const block of blocks) scratch.push(block);
      lent.push(...functions);
    }
  };
  const address = module().addFunction(entry, 'iiii');
  lent.push(address);
  return address;
}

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
  for (const address of lent.splice(0)) module().removeFunction(address);
  const first = thrown;
  thrown = undefined;
  if (first !== undefined) throw first.error;
}

type Holdings = [destroy: string, handle: number, functions: number[]];

function free([destroy, handle, functions]: Holdings): void {
  run(destroy, [handle]);
  for (const address of functions) module().removeFunction(address);
}

const forgotten = new FinalizationRegistry(free);

export class NativeObject {
  /** @internal */
  readonly handle: number;
  #holdings: Holdings | undefined;

  /** @internal */
  constructor(handle: number, destroy: string) {
    this.handle = handle;
    this.#holdings = [destroy, handle, lent.splice(0)];
    forgotten.register(this, this.#holdings, this);
  }

  /** Frees it now, and not whenever it is collected. Any later call throws. */
  dispose(): void {
    if (this.#holdings !== undefined) free(this.#holdings);
    this.#holdings = undefined;
    forgotten.unregister(this);
  }
}
