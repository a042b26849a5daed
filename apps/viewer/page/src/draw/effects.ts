import { Graphics } from 'pixi.js';
import type { View } from '../camera';
import type { Point } from '../town';

interface Flash {
  at: Point;
  /** A shot's other end. */
  from?: Point;
  started: number;
}

/** Rain, and the flashes of shots and blasts. They run on real time, so they also show in a paused town. */
export class Effects {
  readonly root = new Graphics();
  private flashes: Flash[] = [];

  flash(at: Point, from?: Point): void {
    this.flashes.push({ at, from, started: performance.now() / 1000 });
  }

  draw(view: View, now: number, isRaining: boolean): void {
    this.root.clear();
    this.flashes = this.flashes.filter((flash) => now < flash.started + 1);
    for (const { at, from, started } of this.flashes) {
      const age = Math.max(0, now - started);
      const radius = Math.sqrt(age) * Math.max(30, (from ? 6 : 18) * view.scale);
      if (from)
        this.root
          .moveTo(...view.toScreen(from))
          .lineTo(...view.toScreen(at))
          .stroke({ color: 0xff5a36, width: 3, alpha: 1 - age });
      this.root
        .circle(...view.toScreen(from ?? at), radius)
        .fill({ color: 0xffa23e, alpha: 0.6 * (1 - age) ** 2 })
        .stroke({ color: 0xff5a36, width: 3, alpha: 1 - age });
    }
    if (!isRaining) return;
    this.root.rect(0, 0, view.width, view.height).fill({ color: 0x33486b, alpha: 0.18 });
    for (let drop = 1; drop <= 220; ++drop) {
      const fall = ((Math.sin(drop * 78.233) + 1) * 437.5 + now * (0.9 + (drop % 5) / 10)) % 1;
      const x =
        (((Math.sin(drop * 12.99) + 1) * 437.5) % 1) * (view.width + view.height / 4) -
        (fall * view.height) / 4;
      this.root.moveTo(x, fall * view.height).lineTo(x - 4, fall * view.height + 16);
    }
    this.root.stroke({ color: 0x7f9fd0, width: 1.2, alpha: 0.7 });
  }
}
