import type { Dropped } from '../town';

export type Job =
  | { job: 'start'; module: WebAssembly.Module; glue: string }
  | { job: 'ask'; request: object }
  | { job: 'drop'; files: Dropped[]; people?: number }
  | { job: 'save' };

export interface Reply {
  number: number;
  /** JSON, or a save. */
  answer?: string | Blob;
  /** The library has stopped, and answers no more. */
  failure?: string;
}
