// The package as Node sees it. Bundlers for the web take index.ts, and so meet none of Node's modules.

import { readFile } from 'node:fs/promises';
import { loadWith } from './native.js';

export * from './index.js';

/** Call it once, before anything else. `wasmUrl` is the path or the URL of a `townsfolk.wasm` that has been moved. */
export const load = (wasmUrl?: string): Promise<void> =>
  loadWith(async () => {
    const file = wasmUrl ?? new URL('townsfolk.wasm', import.meta.url).href;
    return { wasmBinary: await readFile(file.startsWith('file:') ? new URL(file) : file) };
  });
