import type { Box } from '../geometry';
import type { OnFloor } from '../town';
import type { Palette } from './palette';
import type { Pen } from './pen';
import { penFor } from './sprites';

export interface Feature extends OnFloor {
  kind: 'road' | 'pavement' | 'crossing' | 'steps' | 'park' | 'square' | 'floor' | 'building';
  path: Path2D;
  box: Box;
  width: number;
  shade?: number;
}

/** Paints some features, with a pen that is set to metres. */
export class Brush {
  constructor(
    private readonly pen: Pen,
    private readonly scale: number,
    private readonly palette: Palette,
    private readonly features: Feature[],
  ) {}

  ground(isRaised: boolean): void {
    const { palette, scale } = this;
    const kerb = Math.max(0.24, 1.2 / scale);
    this.fill('park', palette.park);
    for (const { path, shade = 0 } of this.of(['floor'])) {
      this.pen.fillStyle = palette.square;
      this.pen.fill(path);
      this.pen.fillStyle = `rgba(40, 60, 110, ${0.5 * shade})`;
      this.pen.fill(path);
    }
    if (scale < 0.35) {
      this.fill('square', palette.square);
      this.stroke(['pavement', 'steps'], palette.kerb, () => 0.7 / scale);
      this.stroke(['road'], palette.road, (width) => Math.max(width, 1 / scale));
      return;
    }
    if (isRaised)
      this.stroke(['road', 'pavement', 'steps'], palette.wall, (width) => width + 2 * kerb, 'butt');
    if (scale > 0.8) this.stroke(['pavement', 'steps', 'square'], palette.kerb, (width) => width + kerb);
    this.fill('square', palette.square);
    this.stroke(['crossing', 'pavement', 'steps'], palette.pavement, (width) => width);
    this.stroke(['road'], palette.road, (width) => Math.max(width, 1 / scale), isRaised ? 'butt' : 'round');
    if (scale > 2.5) {
      this.pen.globalAlpha *= 0.5;
      this.stroke(['road'], palette.marking, (width) => (width > 5.5 ? 0.14 : 0), 'butt', [2, 4]);
      this.pen.globalAlpha *= 2;
    }
    if (scale > 1.5) this.stroke(['crossing'], palette.marking, (width) => width, 'butt', [0.5, 0.5]);
    Object.assign(this.pen, { lineJoin: 'miter', miterLimit: 1.5 });
    this.stroke(['pavement', 'steps'], palette.pavement, (width) => Math.max(width, 0.5 / scale), 'butt');
    if (scale > 9) this.pave();
    if (scale > 2.5) this.stroke(['steps'], palette.kerb, (width) => width, 'butt', [0.15, 0.35]);
  }

  buildings(): void {
    const { pen, palette, scale } = this;
    const roofs = [palette.roofA, palette.roofB, palette.roofC, palette.roofD];
    const sizeOf = ({ low, high }: Box): number => Math.min(high[0] - low[0], high[1] - low[1]) - 4;
    pen.fillStyle = '#1a142426';
    for (const { path, box } of scale > 1 ? this.of(['building']) : []) {
      const shadow = Math.min(0.9, sizeOf(box) / 10);
      pen.translate(shadow, -shadow);
      pen.fill(path, 'evenodd');
      pen.translate(-shadow, shadow);
    }
    for (const { path, box } of this.of(['building'])) {
      pen.fillStyle = roofs[Math.abs(Math.round(box.low[0] * 7.3 + box.high[1] * 13.1)) % roofs.length] ?? '';
      pen.fill(path, 'evenodd');
      if (scale < 2) continue;
      // A parapet: the inner half of a wide outline.
      pen.save();
      pen.clip(path, 'evenodd');
      pen.strokeStyle = palette.night < 0.5 ? '#ffffff38' : '#ffffff0d';
      pen.lineWidth = Math.min(1.4, sizeOf(box) / 5);
      pen.lineJoin = 'miter';
      pen.stroke(path);
      pen.restore();
    }
    if (scale > 0.4)
      this.stroke(['building'], palette.wall, () => Math.max(0.14, Math.min(1, scale / 2) / scale));
  }

  /** The ground that can be walked on, with the edges of a mesh's triangles. */
  navmesh(): void {
    const blue = '#1f9dff';
    this.pen.globalAlpha = 0.3;
    this.stroke(['pavement', 'crossing', 'steps'], blue, (width) => width);
    for (const kind of ['square', 'park', 'floor'] as const) this.fill(kind, blue);
    this.pen.globalAlpha = 0.9;
    this.stroke(
      ['pavement', 'crossing', 'steps', 'square', 'park', 'floor'],
      '#0b5ca8',
      () => 1 / this.scale,
    );
  }

  /** Flagstones, which give the eye a scale and show that the camera moves. */
  private pave(): void {
    const side = Math.round(this.scale * 2);
    const stone = penFor(2 * side, 2 * side);
    stone.fillStyle = `${this.palette.kerb}${this.scale > 14 ? '50' : '30'}`;
    for (const row of [0, 1]) {
      stone.fillRect(0, row * side, 2 * side, 2);
      for (const joint of [0, 1]) stone.fillRect((joint + row / 2) * side, row * side + 2, 2, side - 2);
    }
    const pattern = this.pen.createPattern(stone.canvas, 'repeat');
    if (!pattern) return;
    pattern.setTransform(new DOMMatrix().scale(1 / side));
    this.fill('square', pattern);
    // Plain first, so that joints are no darker where paths overlap.
    for (const { path, width } of this.of(['pavement'])) {
      this.pen.lineWidth = width;
      for (const style of [this.palette.pavement, pattern]) {
        this.pen.strokeStyle = style;
        this.pen.stroke(path);
      }
    }
  }

  private of(kinds: Feature['kind'][]): Feature[] {
    return this.features.filter((feature) => kinds.includes(feature.kind));
  }

  private fill(kind: Feature['kind'], colour: string | CanvasPattern): void {
    this.pen.fillStyle = colour;
    for (const { path } of this.of([kind])) this.pen.fill(path, kind === 'floor' ? 'nonzero' : 'evenodd');
  }

  private stroke(
    kinds: Feature['kind'][],
    colour: string,
    widthOf: (width: number) => number,
    cap: CanvasLineCap = 'round',
    dashes: number[] = [],
  ): void {
    this.pen.strokeStyle = colour;
    this.pen.lineCap = cap;
    this.pen.setLineDash(dashes);
    for (const { path, width } of this.of(kinds)) {
      if (widthOf(width) <= 0) continue;
      this.pen.lineWidth = widthOf(width);
      this.pen.stroke(path);
    }
    this.pen.setLineDash([]);
  }
}
