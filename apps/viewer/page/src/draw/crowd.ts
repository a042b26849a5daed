import type { View } from '../camera';
import { against, type Floor } from '../floors';
import { clamp } from '../geometry';
import type { Body, Moment } from '../timeline';
import type { Point, Vehicle } from '../town';
import { alarmColour, colourOfRole, markColour, mixed } from './palette';
import { pictures, Stamps } from './sprites';

const skins = [0xf3cfae, 0xd9a57b, 0xa9704a, 0x7b4f33, 0xf0c39a];
const hairs = [0x35261d, 0x6b4526, 0xd9b25f, 0x1f1d22, 0x9c4a26, 0xbfc0c4, 0x4d3524];
const paints = [0xf2f2ee, 0xc8473f, 0x3f6fb5, 0x4d5560, 0xe2b33c, 0xaab4bd, 0x4f8f72];
const pick = (colours: number[], id: number): number => colours[id % colours.length] ?? 0;
const turnOf = (degrees: number): number => (-degrees * Math.PI) / 180;

/** Across, in pixels. People are never drawn too small to tell apart. */
export const sizeOfPerson = (scale: number): number =>
  Math.max(clamp(4 + 1.7 * scale, 4, 13), scale >= 13 ? Math.max(19, 12 + 0.42 * scale, 0.66 * scale) : 0);

/** People, dogs and vehicles. */
export class Crowd {
  private readonly stamps = new Stamps();
  readonly root = this.stamps.root;

  /** With `dimsUnmarked`, an overlay's answer stands out. */
  draw(view: View, moment: Moment, night: number, dimsUnmarked: boolean, floor?: Floor): void {
    for (const vehicle of moment.vehicles) {
      if (vehicle.layer <= (floor?.layer ?? Infinity)) this.vehicle(view, vehicle, night);
    }
    const rank = (body: Body): number => (body.role === 'player' ? 100 : body.isMarked ? 50 : body.layer);
    for (const body of [...moment.bodies.values()].sort((a, b) => rank(a) - rank(b))) {
      if (against(floor, body) > 0) continue;
      const at = view.toScreen(body.at);
      const size = Math.max(sizeOfPerson(view.scale), body.role === 'player' ? 12 : 0);
      const isDimmed = dimsUnmarked && !body.isMarked && body.role !== 'player';
      const colour =
        body.isMarked && body.role !== 'player'
          ? markColour
          : isDimmed
            ? 0x9aa0ab
            : mixed(colourOfRole(body.role), 0xffffff, 0.2 * night);
      const alpha = against(floor, body) < 0 ? 0.35 : isDimmed ? 0.5 : 1;
      const halo = body.isMarked
        ? markColour
        : body.pose === 'fleeing'
          ? alarmColour
          : body.role === 'player'
            ? colour
            : 0;
      if (halo) this.stamps.put(pictures.glow, at, 10 + 2 * size, halo, 0, 0.75);
      if (view.scale >= 13) this.figure(body, at, size, colour, alpha, moment.time);
      else if (view.scale < 1.8 || body.pose === 'sitting')
        this.stamps.put(pictures.dot, at, Math.min(size, 10), colour, 0, alpha);
      else
        this.stamps.put(
          pictures.arrow,
          at,
          body.role === 'dog' ? size * 0.7 : size,
          colour,
          turnOf(body.degrees),
          alpha,
        );
    }
    this.stamps.finish();
  }

  /** As seen from above. */
  private figure(body: Body, at: Point, size: number, colour: number, alpha: number, time: number): void {
    const turn = turnOf(body.degrees);
    const [cos, sin] = [Math.cos(turn) * size, Math.sin(turn) * size];
    const part = (
      picture: keyof typeof pictures,
      ahead: number,
      aside: number,
      share: number,
      tint: number,
    ): void =>
      this.stamps.put(
        pictures[picture],
        [at[0] + ahead * cos - aside * sin, at[1] + ahead * sin + aside * cos],
        share * size,
        tint,
        turn,
        alpha,
      );
    this.stamps.put(pictures.glow, [at[0] + size * 0.1, at[1] + size * 0.1], size * 1.5, 0, 0, 0.3 * alpha);
    if (body.role === 'dog') {
      part('dog', 0, 0, 1.2, colour);
      return;
    }

    const who = body.id >> 4;
    const trousers = 0x59617a;
    const swing = Math.sin(time * (body.speed > 2.2 ? 11 : 6.5) + who) * Math.min(0.26, body.speed * 0.18);
    for (const side of [-1, 1]) {
      if (body.pose === 'lying') part('limb', -0.85, side * 0.14, 0.7, trousers);
      else if (body.pose === 'sitting') part('limb', 0.3, side * 0.15, 0.56, trousers);
      else part('limb', 0.04 + side * swing, side * 0.14, 0.42, trousers);
      const reach = body.pose === 'busy' ? 0.2 + 0.04 * Math.sin(time * 5 + side + who) : -side * swing * 0.7;
      part('limb', reach, side * 0.33, 0.36, colour);
    }
    if (body.pose === 'lying') part('dot', -0.32, 0, 0.8, colour);
    part('shoulders', 0, 0, 1, colour);
    const lean = body.pose === 'lying' ? 0.3 : 0.03;
    part('head', lean, 0, 0.46, pick(skins, who));
    part('hair', lean, 0, 0.46, pick(hairs, who));
  }

  private vehicle(view: View, vehicle: Vehicle, night: number): void {
    const at = view.toScreen(vehicle.at);
    const turn = turnOf(vehicle.degrees);
    const length = (vehicle.isBus ? 12 : 4.6) * view.scale;
    const alpha = (vehicle.presence / 100) * (vehicle.layer < 0 ? 0.3 : 1);
    if (night > 0.3 && vehicle.layer >= 0) {
      const ahead = length / 2 + 2 * view.scale;
      this.stamps.put(
        pictures.glow,
        [at[0] + Math.cos(turn) * ahead, at[1] + Math.sin(turn) * ahead],
        7 * view.scale,
        0xfff2c4,
        0,
        0.45 * night * alpha,
      );
    }
    const paint = mixed(vehicle.isBus ? 0x2f8fd6 : pick(paints, vehicle.id), 0x2a3148, 0.4 * night);
    this.stamps.put(vehicle.isBus ? pictures.bus : pictures.car, at, length, paint, turn, alpha);
  }
}
