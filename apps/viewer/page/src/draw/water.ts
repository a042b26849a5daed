import type { View } from '../camera';
import { distance } from '../geometry';
import type { Point, TownMap } from '../town';
import { inMetres, pathOf, type Pen } from './pen';

/** A map has the sea only as a line, so it is drawn as a band. */
const seaWidth = 60;

function outToSea(coast: Point[]): Point[][] {
  return coast.slice(1).map((to, index) => {
    const from = coast[index] ?? to;
    const reach = seaWidth / Math.max(0.01, distance(from, to));
    const off = ([x, y]: Point): Point => [x + (to[1] - from[1]) * reach, y - (to[0] - from[0]) * reach];
    return [from, to, off(to), off(from)];
  });
}

export class Water {
  private readonly lakes: Path2D[];
  private readonly sea: Path2D;
  private readonly streams: { path: Path2D; width: number }[];

  constructor({ waters, streams }: TownMap) {
    this.lakes = waters.map((rings) => pathOf(rings, true));
    this.streams = streams
      .filter(({ width }) => width > 0)
      .map(({ points, width }) => ({ path: pathOf([points], false), width }));
    const strips = streams.filter(({ width }) => width === 0).map(({ points }) => outToSea(points));
    // With a wedge between each piece and the next, which turns the same way as they do.
    const wedges = strips.flatMap((strip) =>
      strip.slice(1).flatMap(([corner, , , end], index) => {
        const start = strip[index]?.[2];
        if (!corner || !start || !end) return [];
        const turn =
          (start[0] - corner[0]) * (end[1] - corner[1]) - (start[1] - corner[1]) * (end[0] - corner[0]);
        return turn > 0 ? [[corner, end, start]] : [];
      }),
    );
    this.sea = pathOf([...strips.flat(), ...wedges], true);
  }

  paint(pen: Pen, view: View, colour: string): void {
    inMetres(pen, view, () => {
      pen.fillStyle = pen.strokeStyle = colour;
      pen.lineCap = 'round';
      pen.fill(this.sea);
      for (const lake of this.lakes) pen.fill(lake, 'evenodd');
      for (const { path, width } of this.streams) {
        pen.lineWidth = Math.max(width, 1 / view.scale);
        pen.stroke(path);
      }
    });
  }
}
