import type { Point } from './map';
import type { KnownStory, Named, Someone } from './people';

export interface Some {
  count: number;
  first: (Someone & { hasBody: boolean })[];
}

export interface PlaceUse {
  hours: string;
  isOpen: boolean;
  isLocked: boolean;
  /** How often a slot has been taken, by the hour. */
  uses: number[];
  offers: string[];
  slots: { at: Point; who: Someone | null }[];
  queue: Someone[];
  inside: Some;
  living: Some;
  working: Some;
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

export interface Spread {
  story: KnownStory | null;
  knownBy: number;
  hearers: { who: Someone; from: Named | null; retellings: number }[];
  reports: LogEntry[];
}

export interface Web {
  people: Someone[];
  links: { from: number; to: number; tie: string; isHostile: boolean }[];
}

/** For each half hour from 04:00, how many residents are at each purpose, or `there` at a place. */
export type DayCounts = Partial<Record<string, number[]>>;
