import type { Point } from './map';
import type { Someone } from './people';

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
  /** Each changes when the map, the places or the warnings are to be asked for again. */
  mapEdition: number;
  placesEdition: number;
  warningsEdition: number;
  phases: [name: string, microseconds: number][];
  faults: Message[];
  language: string;
  edits: { count: number; last: string };
  notice: { number: number; text: string };
  player: Spot | null;
  seesAsInAGame: boolean;
  hasWeaponDrawn: boolean;
  /** Whom the player holds in dialogue. */
  talkingTo: string;
  /** For a resident with no body, the id is -1. */
  selected: Spot | null;
  /** Those that the player is in or is invited to. */
  plans: { id: number; name: string; at: Point; by: Someone; isInvited: boolean }[];
  origin: Point;
  roles: string[];
  /** Nine numbers each: id, centimetres east and north of `origin`, degrees, role, pose, layer, mark, decimetres up. */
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
  locks: Point[];
  artefacts: Point[];
  signals: { from: Point; to: Point; width: number; isGreen: boolean }[];
  density?: { size: number; cells: [column: number, row: number, count: number][] };
  unused?: Point[];
}

export interface Message {
  file: string;
  place: string;
  cause: string;
}
