import { Container, Graphics } from 'pixi.js';
import type { View } from '../camera';
import { between, distance } from '../geometry';
import type { Moment } from '../timeline';
import type { Point } from '../town';
import type { Viewer } from '../viewer';
import { sizeOfPerson } from './crowd';
import {
  alarmColour,
  artefactColour,
  colourOfRole,
  colourOfZone,
  markColour,
  selectionColour,
} from './palette';
import { pictures, Stamps } from './sprites';

/** What lies on the ground under the people: hazards, signals, leads, and what is selected. */
export class Marks {
  private readonly lines = new Graphics();
  private readonly stamps = new Stamps();
  readonly root = new Container({ children: [this.lines, this.stamps.root] });

  draw(viewer: Viewer, moment: Moment): void {
    const view = viewer.camera;
    const size = sizeOfPerson(view.scale);
    this.lines.clear();
    this.hazards(view, moment);
    for (const ring of moment.frame.barriers)
      this.trace(view, ring)
        .closePath()
        .fill(0x8a5a2b)
        .stroke({ color: 0x5c3a18, width: Math.max(1.5, view.scale / 8) });
    for (const at of moment.frame.locks) this.padlock(view.toScreen(at));
    for (const { at } of viewer.inside?.people ?? [])
      this.stamps.put(
        pictures.dot,
        view.toScreen(at),
        Math.max(4, 0.75 * view.scale),
        colourOfRole('civilian'),
      );
    if (view.scale >= 3) this.signals(view, moment);
    for (const ends of view.scale >= 4 ? moment.frame.leads : []) {
      const points = ends.flatMap((id) => moment.bodies.get(id) ?? []).map((body) => body.at);
      const [dog, owner] = points;
      if (dog && owner && distance(dog, owner) < 5)
        this.trace(view, points).stroke({ color: 0xc2452f, width: Math.max(1, view.scale / 30) });
    }
    for (const at of moment.frame.unused ?? [])
      this.stamps.put(pictures.ring, view.toScreen(at), 6 + 1.6 * size, markColour);
    for (const plan of moment.frame.plans) {
      const { player } = moment.frame;
      const colour = colourOfRole('player');
      if (player)
        this.trace(view, [moment.bodies.get(player.id)?.at ?? player.at, plan.at]).stroke({
          color: colour,
          width: 2,
          alpha: 0.7,
        });
      this.stamps.put(pictures.ring, view.toScreen(plan.at), 16 + 2 * size, colour);
    }
    this.selection(viewer, moment, size);
    this.stamps.finish();
  }

  private trace(view: View, points: Point[]): Graphics {
    points.forEach((point, index) =>
      index === 0 ? this.lines.moveTo(...view.toScreen(point)) : this.lines.lineTo(...view.toScreen(point)),
    );
    return this.lines;
  }

  private padlock([x, y]: Point): void {
    this.lines
      .circle(x, y - 19, 4)
      .stroke({ color: alarmColour, width: 2 })
      .roundRect(x - 7, y - 19, 14, 11, 2)
      .fill(alarmColour);
  }

  private hazards(view: View, { frame, time }: Moment): void {
    for (const zone of frame.zones) {
      const at = view.toScreen(zone.at);
      const radius = Math.max(3, zone.radius * view.scale);
      const colour = colourOfZone(zone.type);
      this.lines
        .circle(...at, radius)
        .fill({ color: colour, alpha: 0.2 })
        .stroke({ color: colour, width: 2, alpha: 0.9 });
      this.stamps.put(
        pictures.glow,
        at,
        2 * radius,
        colour,
        0,
        0.55 + 0.15 * Math.sin(time * 3 + zone.at[0]),
      );
    }
    for (const artefact of frame.artefacts) {
      const size = Math.max(Math.min(12, 5 * view.scale), 0.6 * view.scale);
      this.stamps.put(pictures.glow, view.toScreen(artefact), 2.4 * size, 0xffffff, 0, 0.8);
      this.stamps.put(pictures.gem, view.toScreen(artefact), size, artefactColour);
    }
  }

  /** A light beside each end of the crossing, in the colour that walkers see. */
  private signals(view: View, { frame }: Moment): void {
    for (const { from, to, width, isGreen } of frame.signals) {
      for (const [near, far] of [
        [from, to],
        [to, from],
      ] as const) {
        const [x, y] = between(near, far, (width / 2 + 0.3) / Math.max(0.1, distance(near, far)));
        const at = view.toScreen([near[0] + (y - near[1]), near[1] - (x - near[0])]);
        const size = Math.max(4, 0.4 * view.scale);
        this.stamps.put(pictures.glow, at, 3 * size, isGreen ? 0x2fd06a : alarmColour, 0, 0.5);
        this.stamps.put(pictures.disc, at, size, isGreen ? 0x2fd06a : alarmColour);
      }
    }
  }

  private selection(viewer: Viewer, moment: Moment, size: number): void {
    const { camera, selection, route } = viewer;
    const body =
      selection?.kind === 'person' ? moment.bodies.get(moment.frame.selected?.id ?? -1) : undefined;
    const place = selection?.kind === 'place' ? viewer.places.get(selection.id) : undefined;
    const indoors = viewer.inside?.people.find(({ name }) => name === selection?.id);
    const start = body?.at ?? indoors?.at ?? moment.frame.selected?.at;
    const end = route.at(-1);
    if (start && end) {
      // The route is asked for less often than the body, which may have passed its first corner since.
      const [first = end, second = end] = route;
      const ahead = route.slice(distance(start, second) < distance(first, second) ? 1 : 0);
      this.trace(camera, [start, ...ahead]).stroke({
        color: selectionColour,
        width: 3,
        alpha: 0.75,
        join: 'round',
        cap: 'round',
      });
      this.stamps.put(pictures.dot, camera.toScreen(end), 13, selectionColour);
    }
    if (start) this.stamps.put(pictures.ring, camera.toScreen(start), 12 + 1.4 * size, selectionColour);
    if (place)
      this.lines
        .circle(...camera.toScreen(place.at), Math.max(18, 1.4 * camera.scale))
        .stroke({ color: selectionColour, width: 3 });
    for (const { at, isTaken } of camera.scale >= 8 ? viewer.slots : [])
      this.stamps.put(
        pictures.ring,
        camera.toScreen(at),
        0.6 * camera.scale,
        isTaken ? selectionColour : 0x2fd06a,
      );
  }
}
