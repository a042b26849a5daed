// All that the page knows of a town. The other side is apps/viewer/town/live_town.hpp.
import type { Frame, Message, Overlay } from './types/frame';
import type { Art, Choices, OnFloor, Place, Point, TownMap } from './types/map';
import type { Knowledge, Match, Person, Stay } from './types/people';
import type { DayCounts, LogEntry, PlaceUse, Spread, Story, Web } from './types/society';

export * from './types/frame';
export type * from './types/map';
export type * from './types/people';
export type * from './types/society';

type Nothing = Record<string, never>;
export type Where = { at: Point } & Partial<OnFloor>;

/** What can be asked, and the answer. */
export interface Questions {
  map: [Nothing, TownMap];
  art: [Nothing, Art];
  places: [Nothing, { places: Place[]; choices: Choices }];
  warnings: [Nothing, Message[]];
  frame: [{ low: Point; high: Point; selected?: string; overlay?: Overlay; story?: number }, Frame];
  person: [{ name: string } | { body: number }, Person];
  week: [{ name: string }, Stay[][]];
  knowledge: [{ name: string }, Knowledge];
  schedule: [{ name: string }, { json: string }];
  place: [{ id: string }, PlaceUse];
  /** Each asking counts some more residents, until the share is 1. */
  day: [{ place?: string }, { share: number; counts: DayCounts }];
  search: [{ text: string }, Match[]];
  stories: [Nothing, Story[]];
  story: [{ number: number }, Spread];
  acquaintances: [{ name?: string }, Web];
  log: [
    { words: string[]; types: string[]; person?: string; place?: string },
    { entries: LogEntry[]; types: string[] },
  ];
  download: [{ what: 'scene' | 'level' }, { text: string }];
}

export interface Commands {
  speed: { times: number };
  step: Nothing;
  skip: { hours: number };
  enter: Where;
  /** Holds for 0.6 seconds, so that a closed tab does not walk on. */
  walk: { velocity: Point };
  see: { asInAGame: boolean };
  shot: { from: Point; to: Point } & Partial<OnFloor>;
  blast: Where;
  rain: { on: boolean };
  hazard: Where & { type: string };
  removeZone: { id: string };
  /** These two also take away what is there. */
  obstacle: Where;
  lock: { id: string };
  fact: { name: string; value: string; who?: string };
  language: { code: string };
  pack: { name: string };
  weapon: { drawn: boolean };
  aim: { who: string };
  deed: { name: string; who: string };
  heal: { who: string };
  talk: { who: string };
  endTalk: Nothing;
  rumour: { who: string; about: string; what: string; face: number };
  plan: { name: string; who: string; isTheirs: boolean };
  giveUp: { plan: number };
  answer: { plan: number; joins: boolean };
  edit:
    | ({ what: 'add'; kind: string; name?: string; hours?: string } & Where)
    | ({ what: 'move'; id: string } & Where)
    | { what: 'remove'; id: string }
    | { what: 'schedule'; id: string; json: string };
  undo: Nothing;
}

/** The town understood and said no. Any other error means that it cannot be reached. */
export class Refusal extends Error {}

/** `path` has the folders that it was dropped in, if any. */
export interface Dropped {
  path: string;
  file: Blob;
}

/** `share` is from 0 to 1, if it is known. */
export type Progress = (text: string, share?: number) => void;

export interface Town {
  /** Nothing else is called before it is done. */
  start(progress: Progress): Promise<void>;
  ask<Name extends keyof Questions>(name: Name, request: Questions[Name][0]): Promise<Questions[Name][1]>;
  tell<Name extends keyof Commands>(name: Name, request: Commands[Name]): Promise<void>;
  save(): Promise<Blob>;
  /** If they are refused, the town runs on as it was. */
  take(files: Dropped[]): Promise<void>;
  /** Other towns that it can open, by name. */
  readonly examples: Record<string, () => Promise<void>>;
  /** For the user: how files get in, and what it means if the town is silent. */
  readonly help: { files: string; silence: string };
}
