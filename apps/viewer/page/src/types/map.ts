/** Metres east and north. */
export type Point = readonly [x: number, y: number];

export interface OnFloor {
  layer: number;
  /** In metres up. */
  height: number;
}

export interface Line extends OnFloor {
  points: Point[];
  width: number;
}

export interface Shape extends OnFloor {
  /** The outline, then the holes. */
  rings: Point[][];
}

/** A gate or an off-mesh link. */
export interface Passage {
  id: string;
  from: Point;
  to: Point;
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
  gates: Passage[];
  links: Passage[];
  /** The rings of each. */
  waters: Point[][][];
  /** One of no width is a coast, with the sea on its right. */
  streams: { points: Point[]; width: number }[];
  streets: { points: Point[]; name: string }[];
  hasArt: boolean;
}

export interface Place extends OnFloor {
  id: string;
  kind: string;
  name: string;
  /** Its name, or else such as "a house". */
  title: string;
  /** For one with no name, the nearest that has one. */
  near: string;
  /** The id of the place that it is inside. */
  within: string;
  at: Point;
  /** Radians anticlockwise from east. */
  facing: number;
  slots: number;
}

/** The pictures of a Tiled map. */
export interface Art {
  /** In base 64. */
  images: string[];
  looks: {
    image: number;
    /** In pixels. No size is the whole image. */
    source: [x: number, y: number, width: number, height: number];
    /** Metres east and north for a pixel to the right, and for one down. */
    axes: [number, number, number, number];
    opacity: number;
  }[];
  /** Three numbers each: the look, and the metres east and north of its first pixel. */
  stamps: number[];
  pixelsAMetre: number;
}

/** What the content has. */
export interface Choices {
  plans: string[];
  deeds: string[];
  kinds: string[];
  languages: string[];
  packs: string[];
  pack: string;
}
