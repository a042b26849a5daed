import type { Point } from './map';

/** `name` finds them again, and `called` is what the town calls them. */
export interface Someone {
  name: string;
  called: string;
}

/** Text, some of whose words lead to a person or a place. */
export type Linked = (string | { text: string; kind: 'person' | 'place'; id: string })[];

export type OpinionValues = [respect: number, leadership: number, mentor: number, lackey: number];
type Hours = [from: number, until: number];

export interface Opinion {
  of: Someone;
  values: OpinionValues;
  reasons: { text: string; townTime: number; retellings: number; story: number; adds: OpinionValues }[];
}

export interface Feelings {
  confidence: number;
  mood: number;
  temper: string;
  crowd: Hours;
  friends: Hours;
}

/** A part of a day. Times are seconds of the town's clock. */
export interface Stay {
  place: string;
  purpose: string;
  text: Linked;
  setsOut: number;
  from: number;
  until: number;
}

export interface Life {
  age: number;
  isFemale: boolean;
  job: string;
  /** Ids of places. */
  home: string;
  work: string;
  household: Someone[];
  ties: { kind: string; who: Someone }[];
}

export interface Plan {
  name: string;
  /** 0 if it is not known. */
  townTime: number;
  proposer: Someone | null;
  target: Someone | null;
  state: string;
  /** In per cent, while it is under way. */
  chance: number | null;
  answers: { who: Someone; text: string }[];
}

export interface Person extends Someone {
  role: string;
  at: Point | null;
  /** The id of the place that they are in. */
  inside: string;
  sentence: Linked;
  life: Life | null;
  day: Stay[];
  talk: { townTime: number; by: Someone; to: Someone | null; text: string }[];
  stories: KnownStory[];
  facts: Record<string, string>;
  plans: Plan[];
  lines: [heading: string, text: string][];
  route: Point[];
  feelings: Feelings | null;
  opinions: Opinion[];
}

export interface Match extends Someone {
  role: string;
  age: number | null;
  job: string;
  home: string;
  isOut: boolean;
  isDead: boolean;
  inside: string;
}

/** This and the next two are as `World::knowledge_of` has them. */
export interface Named {
  id: string;
  name: string;
}

export interface KnownStory {
  number: number;
  text: string;
  about: Named | null;
  by: Named | null;
  place: Named | null;
  from: Named | null;
  time: number;
  retellings: number;
}

export interface Knowledge {
  time?: number;
  job?: string;
  work?: Named | null;
  day?: { place: Named | null; purpose: string; from: number; until: number }[];
  stories?: KnownStory[];
  people?: (Named & {
    tie: string;
    regard: number;
    reasons: KnownStory[];
    wouldLook: { place: Named | null; isSure: boolean } | null;
  })[];
}
