import { Camera } from './camera';
import type { Floor } from './floors';
import { boxOf } from './geometry';
import { Timeline, type Moment } from './timeline';
import {
  Refusal,
  type Art,
  type Choices,
  type Commands,
  type Frame,
  type Message,
  type Overlay,
  type Place,
  type Point,
  type Progress,
  type Someone,
  type Town,
  type TownMap,
  type Where,
} from './town';

export interface Selection {
  kind: 'person' | 'place' | 'zone' | 'story';
  id: string;
}

interface Happenings {
  map: TownMap & { art?: Art };
  places: Place[];
  choices: Choices;
  warnings: Message[];
  frame: Frame;
  selection: Selection | undefined;
  message: { text: string; isFault: boolean };
  progress: { text: string; share?: number } | undefined;
  contact: boolean;
  /** The next click on the town is for this. */
  pick: { hint: string; use: (where: Where) => unknown };
  /** The log is to open on one person or place. */
  trace: { person?: Someone; place?: string };
}

const pause = (milliseconds: number): Promise<void> =>
  new Promise((resume) => setTimeout(resume, milliseconds));

/** What the parts of the page share: the town, where the camera is, and what is chosen. */
export class Viewer {
  readonly camera = new Camera();
  readonly timeline = new Timeline();
  frame: Frame | undefined;
  moment: Moment | undefined;
  places = new Map<string, Place>();
  map: TownMap | undefined;
  /** All of them, if absent. */
  floor: Floor | undefined;
  showsNavmesh = false;
  /** The building whose roof is off, and those in it who have no body. */
  inside: { rings: Point[][]; people: (Someone & { at: Point })[] } | undefined;
  selection: Selection | undefined;
  following: 'selected' | 'player' | undefined;
  overlay: Overlay = 'none';
  story = 0;
  /** Of the selected person and of the selected place. */
  route: Point[] = [];
  slots: { at: Point; isTaken: boolean }[] = [];
  private waits = 0;
  private readonly happenings = new EventTarget();

  constructor(readonly town: Town) {}

  on<Name extends keyof Happenings>(name: Name, listener: (detail: Happenings[Name]) => void): void {
    this.happenings.addEventListener(name, (event) =>
      listener((event as CustomEvent<[Happenings[Name]]>).detail[0]),
    );
  }

  say(text: string, isFault = false): void {
    this.announce('message', { text, isFault });
  }

  /** Shows the error if it fails. */
  async attempt(action: Promise<unknown>): Promise<boolean> {
    try {
      await action;
      return true;
    } catch (error) {
      this.say(error instanceof Refusal ? error.message : 'The town does not answer.', true);
      return false;
    }
  }

  tell<Name extends keyof Commands>(name: Name, request: Commands[Name]): Promise<boolean> {
    return this.attempt(this.during('Working…', () => this.town.tell(name, request)));
  }

  /** Shows progress if it takes long. */
  async during<Result>(text: string, action: (progress: Progress) => Promise<Result>): Promise<Result> {
    if (this.waits++ === 0) this.announce('progress', { text });
    try {
      return await action((more, share) => this.announce('progress', { text: more, share }));
    } finally {
      if (--this.waits === 0) this.announce('progress', undefined);
    }
  }

  /** On the floor that is shown. */
  where(at: Point): Where {
    return { at, layer: this.floor?.layer, height: this.floor?.height };
  }

  select(selection?: Selection): void {
    this.selection = selection;
    this.route = [];
    this.slots = [];
    this.inside = undefined;
    if (selection?.kind === 'story') Object.assign(this, { overlay: 'story', story: Number(selection.id) });
    else if (selection?.kind !== 'person' && this.overlay === 'story') this.overlay = 'none';
    if (this.following === 'selected') this.following = undefined;
    this.announce('selection', selection);
  }

  /** Selects, and takes the camera there. */
  async visit(kind: 'person' | 'place', id: string): Promise<void> {
    const go = async (): Promise<void> => {
      const at =
        kind === 'place' ? this.places.get(id)?.at : (await this.town.ask('person', { name: id })).at;
      this.select({ kind, id });
      this.following = kind === 'person' ? 'selected' : undefined;
      if (at) this.camera.glideTo(at, Math.max(this.camera.scale, 16));
    };
    await this.attempt(go());
  }

  /** Runs `refresh` when `part` comes into view, and again and again while it stays. Returns a function that runs it at once. */
  keepFresh(part: HTMLElement, refresh: () => Promise<void> | void, milliseconds = 500): () => void {
    // Lost contact is reported by the frames.
    const run = (): Promise<void> => Promise.resolve(refresh()).catch(() => undefined);
    void (async () => {
      for (let due = 0; ;) {
        await pause(100);
        if (document.hidden || !part.checkVisibility()) due = 0;
        else if (performance.now() >= due) due = await run().then(() => performance.now() + milliseconds);
      }
    })();
    return () => void run();
  }

  /** Asks for the next frame only when the last has come, so a slow page is sent less. */
  async watch(): Promise<never> {
    for (let misses = 0; ;) {
      const interval = pause(this.frame?.speed === 0 ? 100 : 50);
      try {
        if (!document.hidden) await this.fetchFrame();
        misses = 0;
      } catch {
        // One is lost whenever a town takes another's place.
        if (++misses > 1) {
          this.frame = undefined;
          this.announce('contact', false);
          await pause(1000);
        }
      }
      await interval;
    }
  }

  private async fetchFrame(): Promise<void> {
    const frame = await this.town.ask('frame', {
      ...this.camera.box(80 + 7 * this.camera.scale),
      selected: this.selection?.kind === 'person' ? this.selection.id : undefined,
      overlay: this.overlay,
      story: this.story,
    });
    if (frame.placesEdition !== this.frame?.placesEdition) {
      const { places, choices } = await this.town.ask('places', {});
      this.places = new Map(places.map((place) => [place.id, place]));
      this.announce('places', places);
      this.announce('choices', choices);
    }
    if (frame.mapEdition !== this.frame?.mapEdition)
      await this.during('Drawing the ground…', () => this.fetchMap());
    // Only now, so that nobody is drawn before the ground is.
    this.timeline.add(frame, performance.now() / 1000);
    if (frame.warningsEdition !== this.frame?.warningsEdition)
      this.announce('warnings', await this.town.ask('warnings', {}));
    if (!this.frame) this.announce('contact', true);
    this.frame = frame;
    this.announce('frame', frame);
  }

  private async fetchMap(): Promise<void> {
    const map = await this.town.ask('map', {});
    const art = map.hasArt ? await this.town.ask('art', {}) : undefined;
    const lines = [...map.roads, ...map.paths].flatMap((line) => line.points);
    const outlines = [...map.areas, ...map.floors, ...map.buildings].flatMap((shape) => shape.rings.flat());
    const points = [...lines, ...outlines, ...[...this.places.values()].map((place) => place.at)];
    if (points.length > 0) this.camera.bounds = boxOf(points, 2);
    if (this.map) this.select();
    this.map = map;
    this.announce('map', { ...map, art });
  }

  announce<Name extends keyof Happenings>(name: Name, detail: Happenings[Name]): void {
    this.happenings.dispatchEvent(new CustomEvent(name, { detail: [detail] }));
  }
}
