import { Camera } from './camera';
import { boxOf } from './geometry';
import { Timeline, type Moment } from './timeline';
import {
  Refusal,
  type Commands,
  type Frame,
  type Overlay,
  type Place,
  type Point,
  type Town,
  type TownMap,
} from './town';

export interface Selection {
  kind: 'person' | 'place' | 'zone';
  id: string;
}

interface Happenings {
  map: TownMap;
  places: Place[];
  frame: Frame;
  selection: Selection | undefined;
  message: { text: string; isFault: boolean };
  contact: boolean;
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
  plans: string[] = [];
  selection: Selection | undefined;
  following: 'selected' | 'player' | undefined;
  overlay: Overlay = 'none';
  story = 0;
  /** Of the selected person and of the selected place. */
  route: Point[] = [];
  slots: { at: Point; isTaken: boolean }[] = [];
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
    return this.attempt(this.town.tell(name, request));
  }

  select(selection?: Selection): void {
    this.selection = selection;
    this.route = [];
    this.slots = [];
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

  /** Runs `refresh` twice a second while `part` shows. Returns a function that runs it at once. */
  keepFresh(part: HTMLElement, refresh: () => Promise<void> | void): () => void {
    // Lost contact is reported by the frames.
    const run = (): Promise<void> => Promise.resolve(refresh()).catch(() => undefined);
    void (async () => {
      for (;;) {
        await pause(500);
        if (!document.hidden && part.checkVisibility()) await run();
      }
    })();
    return () => void run();
  }

  /** Asks for the next frame only when the last has come, so a slow page is sent less. */
  async watch(): Promise<never> {
    for (;;) {
      const interval = pause(this.frame?.speed === 0 ? 100 : 50);
      try {
        if (!document.hidden) await this.fetchFrame();
      } catch {
        this.frame = undefined;
        this.announce('contact', false);
        await pause(1000);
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
    this.timeline.add(frame, performance.now() / 1000);
    if (frame.placesEdition !== this.frame?.placesEdition) {
      const { places, plans } = await this.town.ask('places', {});
      this.places = new Map(places.map((place) => [place.id, place]));
      this.plans = plans;
      this.announce('places', places);
    }
    if (frame.mapEdition !== this.frame?.mapEdition) {
      const map = await this.town.ask('map', {});
      const lines = [...map.roads, ...map.paths].flatMap((line) => line.points);
      const outlines = [...map.areas, ...map.floors, ...map.buildings].flatMap((shape) => shape.rings.flat());
      const points = [...lines, ...outlines, ...[...this.places.values()].map((place) => place.at)];
      if (points.length > 0) this.camera.bounds = boxOf(points, 2);
      this.announce('map', map);
    }
    if (!this.frame) this.announce('contact', true);
    this.frame = frame;
    this.announce('frame', frame);
  }

  private announce<Name extends keyof Happenings>(name: Name, detail: Happenings[Name]): void {
    this.happenings.dispatchEvent(new CustomEvent(name, { detail: [detail] }));
  }
}
