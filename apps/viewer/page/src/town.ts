// All that the page knows of a town. The other side is apps/viewer/live_town.hpp.

/** Metres east and north. */
export type Point = readonly [x: number, y: number];

export interface Line {
  points: Point[];
  width: number;
  layer: number;
}

export interface Shape {
  /** The outline, then the holes. */
  rings: Point[][];
  layer: number;
}

export interface TownMap {
  title: string;
  credit: string;
  roads: Line[];
  paths: (Line & { kind: 'pavement' | 'crossing' | 'steps' })[];
  areas: (Shape & { kind: 'park' | 'square' })[];
  /** A mesh's triangles by height, from the lowest up. `shade` goes from 0 to 1. */
  floors: (Shape & { shade: number })[];
  buildings: Shape[];
}

export interface Place {
  id: string;
  kind: string;
  name: string;
  at: Point;
  /** Radians anticlockwise from east. */
  facing: number;
  slots: number;
}

/** `name` finds them again, and `called` is what the town calls them. */
export interface Someone {
  name: string;
  called: string;
}

export interface Spot {
  id: number;
  name: string;
  at: Point;
}

export interface Zone {
  id: string;
  type: string;
  at: Point;
  radius: number;
}

export interface Vehicle {
  id: number;
  at: Point;
  degrees: number;
  layer: number;
  isBus: boolean;
  /** 0 to 100: it fades in and out at the ends of its road. */
  presence: number;
}

export const poses = ['standing', 'sitting', 'lying', 'busy', 'fleeing'] as const;
export type Overlay = 'none' | 'density' | 'stuck' | 'unused' | 'story';

/** One moment of what is in view. */
export interface Frame {
  /** Seconds of the simulation. */
  time: number;
  /** Seconds of the town's clock since midnight on the first Monday. */
  townTime: number;
  speed: number;
  outdoors: number;
  isRaining: boolean;
  /** Each changes when the map, or the places, are to be asked for again. */
  mapEdition: number;
  placesEdition: number;
  phases: [name: string, microseconds: number][];
  faults: { file: string; place: string; cause: string }[];
  notice: { number: number; text: string };
  player: Spot | null;
  seesAsInAGame: boolean;
  /** For a resident with no body, the id is -1. */
  selected: Spot | null;
  /** Those that the player is in or is invited to. */
  plans: { id: number; name: string; at: Point; by: Someone; isInvited: boolean }[];
  origin: Point;
  roles: string[];
  /** Eight numbers each: id, centimetres east and north of `origin`, degrees, role, pose, layer, mark. */
  bodies: number[];
  leads: [dog: number, owner: number][];
  /** Counts of all in view, of whom `bodies` may be a sample. */
  inView: number;
  marked: number;
  fleeing: number;
  vehicles: Vehicle[];
  speech: { id: number; text: string }[];
  zones: Zone[];
  /** The outlines of obstacles, and the ends of locked gates. */
  barriers: Point[][];
  artefacts: Point[];
  signals: { from: Point; to: Point; width: number; isGreen: boolean }[];
  density?: { size: number; cells: [column: number, row: number, count: number][] };
  unused?: Point[];
}

export type OpinionValues = [respect: number, leadership: number, mentor: number, lackey: number];
type Hours = [from: number, until: number];

export interface Opinion {
  of: Someone;
  values: OpinionValues;
  reasons: { text: string; townTime: number; retellings: number; adds: OpinionValues }[];
}

export interface Feelings {
  confidence: number;
  mood: number;
  temper: string;
  crowd: Hours;
  friends: Hours;
}

export interface Person extends Someone {
  role: string;
  activity: string;
  at: Point | null;
  lines: [heading: string, text: string][];
  route: Point[];
  feelings: Feelings | null;
  opinions: Opinion[];
  /** Ids of places, for residents. */
  home?: string;
  work?: string;
  inside?: string;
}

export interface PlaceUse {
  hours: string;
  isOpen: boolean;
  uses: number;
  offers: string[];
  slots: { at: Point; who: Someone | null }[];
  queue: Someone[];
}

export interface Story {
  number: number;
  text: string;
  knownBy: number;
  isYours: boolean;
}

export interface LogEntry {
  number: number;
  townTime: number;
  called: string;
  event: { type: string; who?: string } & Record<string, unknown>;
  /** For each key of the event that names another person. */
  others: Partial<Record<string, Someone>>;
}

type Nothing = Record<string, never>;

/** What can be asked, and the answer. */
export interface Questions {
  map: [Nothing, TownMap];
  places: [Nothing, { places: Place[]; plans: string[] }];
  frame: [{ low: Point; high: Point; selected?: string; overlay?: Overlay; story?: number }, Frame];
  person: [{ name: string } | { body: number }, Person];
  place: [{ id: string }, PlaceUse];
  search: [{ text: string }, (Someone & { role: string })[]];
  stories: [Nothing, Story[]];
  log: [{ words: string[]; types: string[] }, LogEntry[]];
}

export interface Commands {
  speed: { times: number };
  step: Nothing;
  skip: { hours: number };
  enter: { at: Point };
  /** Holds for 0.6 seconds, so that a closed tab does not walk on. */
  walk: { velocity: Point };
  see: { asInAGame: boolean };
  shot: { from: Point; to: Point };
  blast: { at: Point };
  rain: { on: boolean };
  hazard: { at: Point; type: string };
  bench: { at: Point };
  removeZone: { id: string };
  removePlace: { id: string };
  deed: { name: 'gift' | 'praise' | 'humiliate'; who: string };
  plan: { name: string; who: string; isTheirs: boolean };
  giveUp: { plan: number };
  answer: { plan: number; joins: boolean };
}

/** The town understood and said no. Any other error means that it cannot be reached. */
export class Refusal extends Error {}

export interface Town {
  ask<Name extends keyof Questions>(name: Name, request: Questions[Name][0]): Promise<Questions[Name][1]>;
  tell<Name extends keyof Commands>(name: Name, request: Commands[Name]): Promise<void>;
  save(): Promise<Blob>;
  load(save: Blob): Promise<void>;
}
