export type { Bodies } from './bodies.js';
export type { Given } from './codecs.js';
export * from './generated/api.js';
export { load, TownsfolkError, version } from './native.js';
