// What Emscripten builds.

export interface Module {
  HEAPU8: Uint8Array;
  _malloc(bytes: number): number;
  _free(address: number): void;
  addFunction(entry: (...given: number[]) => number, signature: string): number;
  removeFunction(address: number): void;
  _tf_last_error(): number;
  _tf_version(): number;
  _townsfolk_lay_out_columns(first: number, count: number, room: number, into: number): void;
}

export default function instantiate(options: object): Promise<Module>;
