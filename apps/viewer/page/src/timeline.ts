import { between, clamp, distance } from './geometry';
import { poses, type Frame, type Point, type Vehicle } from './town';

export interface Body {
  id: number;
  at: Point;
  degrees: number;
  role: string;
  pose: (typeof poses)[number];
  layer: number;
  height: number;
  isMarked: boolean;
  /** Metres a second. */
  speed: number;
}

/** What is drawn: a moment between two frames. */
export interface Moment {
  time: number;
  frame: Frame;
  bodies: Map<number, Body>;
  vehicles: Vehicle[];
}

interface Arrival extends Moment {
  /** Real seconds. */
  when: number;
}

function bodiesOf(frame: Frame): Map<number, Body> {
  const bodies = new Map<number, Body>();
  for (let start = 0; start < frame.bodies.length; start += 9) {
    const [id = 0, x = 0, y = 0, degrees = 0, role = 0, pose = 0, layer = 0, mark, up = 0] =
      frame.bodies.slice(start, start + 9);
    bodies.set(id, {
      id,
      at: [frame.origin[0] + x / 100, frame.origin[1] + y / 100],
      degrees,
      role: frame.roles[role] ?? '',
      pose: poses[pose] ?? 'standing',
      layer,
      height: up / 10,
      isMarked: mark === 1,
      speed: 0,
    });
  }
  return bodies;
}

/** What moved further than `reach` was put there, and does not slide. */
function blend<Mover extends { at: Point; degrees: number }>(
  from: Mover | undefined,
  to: Mover,
  share: number,
  reach: number,
): Mover {
  if (!from || distance(from.at, to.at) > reach) return to;
  const turn = ((to.degrees - from.degrees + 540) % 360) - 180;
  return { ...to, at: between(from.at, to.at, share), degrees: from.degrees + turn * share };
}

/** Shows the town a little late, so that there is always a frame to move towards. */
export class Timeline {
  private arrivals: Arrival[] = [];
  private shown = 0;
  private shownWhen = 0;

  add(frame: Frame, when: number): void {
    const last = this.arrivals.at(-1);
    const passed = last ? frame.time - last.time : 0;
    if (
      passed < 0 ||
      passed > 5 * Math.max(1, frame.speed) ||
      frame.speed !== last?.frame.speed ||
      frame.mapEdition !== last.frame.mapEdition
    )
      this.arrivals = [];
    if (passed === 0) this.arrivals.pop();
    const arrival = { time: frame.time, frame, bodies: bodiesOf(frame), vehicles: frame.vehicles, when };
    if (this.arrivals.length === 0) this.shown = frame.time;
    this.arrivals = [...this.arrivals.slice(-9), arrival];
  }

  at(when: number): Moment | undefined {
    const [oldest, newest] = [this.arrivals[0], this.arrivals.at(-1)];
    const passed = when - this.shownWhen;
    this.shownWhen = when;
    if (!oldest || !newest || oldest === newest || newest.frame.speed === 0) return newest;

    // The rate is measured, since the machine may not reach the speed that is set.
    const rate = (newest.time - oldest.time) / (newest.when - oldest.when);
    const lag = (2 * (newest.when - oldest.when)) / (this.arrivals.length - 1);
    const aim = newest.time + (when - newest.when - lag) * rate;
    const coasted = this.shown + passed * rate;
    this.shown = clamp(
      coasted + (aim - coasted) * Math.min(1, 3 * passed),
      Math.max(this.shown, oldest.time),
      newest.time,
    );

    const from = this.arrivals.findLast((arrival) => arrival.time < this.shown) ?? oldest;
    const to = this.arrivals.find((arrival) => arrival.time > from.time) ?? newest;
    const seconds = to.time - from.time;
    const share = (this.shown - from.time) / seconds;
    const bodies = new Map<number, Body>();
    for (const [id, body] of to.bodies) {
      const before = from.bodies.get(id);
      const speed = before ? distance(before.at, body.at) / seconds : 0;
      bodies.set(id, { ...blend(before, body, share, 1 + 10 * seconds), speed });
    }
    const vehicles = new Map(from.vehicles.map((vehicle) => [vehicle.id, vehicle]));
    return {
      time: this.shown,
      frame: newest.frame,
      bodies,
      vehicles: to.vehicles.map((vehicle) =>
        blend(vehicles.get(vehicle.id), vehicle, share, 2 + 20 * seconds),
      ),
    };
  }
}
