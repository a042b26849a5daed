import { between, clamp, distance, type Box } from './geometry';
import type { Point } from './town';

/** A rectangle of pixels laid over the map. */
export class View {
  constructor(
    public middle: Point = [0, 0],
    /** Pixels a metre. */
    public scale = 1,
    public width = 1,
    public height = 1,
  ) {}

  toScreen([x, y]: Point): Point {
    return [
      this.width / 2 + (x - this.middle[0]) * this.scale,
      this.height / 2 - (y - this.middle[1]) * this.scale,
    ];
  }

  toWorld([x, y]: Point): Point {
    return [
      this.middle[0] + (x - this.width / 2) / this.scale,
      this.middle[1] - (y - this.height / 2) / this.scale,
    ];
  }

  /** With a margin in pixels. */
  box(margin = 0): Box {
    return {
      low: this.toWorld([-margin, this.height + margin]),
      high: this.toWorld([this.width + margin, -margin]),
    };
  }
}

export class Camera extends View {
  bounds: Box = { low: [-50, -50], high: [50, 50] };
  private goal: { middle: Point; scale: number } | undefined;

  jumpTo(middle: Point, scale = this.scale): void {
    const { low, high } = this.bounds;
    this.middle = [clamp(middle[0], low[0] - 50, high[0] + 50), clamp(middle[1], low[1] - 50, high[1] + 50)];
    this.scale = this.allowed(scale);
    this.goal = undefined;
  }

  glideTo(middle: Point, scale = this.goal?.scale ?? this.scale): void {
    this.goal = { middle, scale: this.allowed(scale) };
  }

  showAll(): void {
    this.glideTo(between(this.bounds.low, this.bounds.high, 0.5), this.scaleOfAll());
  }

  pan(right: number, down: number): void {
    this.jumpTo(this.toWorld([this.width / 2 - right, this.height / 2 - down]));
  }

  /** What is under `pixel` stays there. */
  zoom(factor: number, pixel: Point = [this.width / 2, this.height / 2]): void {
    const scale = this.allowed(this.scale * factor);
    this.jumpTo(between(this.toWorld(pixel), this.middle, this.scale / scale), scale);
  }

  advance(seconds: number): void {
    if (!this.goal) return;
    const share = 1 - Math.exp(-seconds * 8);
    const growth = this.goal.scale / this.scale;
    this.middle = between(this.middle, this.goal.middle, share);
    this.scale = Math.abs(growth - 1) < 0.01 ? this.goal.scale : this.scale * growth ** share;
    if (growth === 1 && distance(this.middle, this.goal.middle) * this.scale < 0.1) this.goal = undefined;
  }

  scaleOfAll(): number {
    const { low, high } = this.bounds;
    return Math.min((0.8 * this.width) / (high[0] - low[0]), (0.88 * this.height) / (high[1] - low[1]));
  }

  private allowed(scale: number): number {
    return clamp(scale, Math.min(1, this.scaleOfAll() / 2), 160);
  }
}
