import type { View } from '../camera';
import { between, contains, distance, distanceToLine, Room } from '../geometry';
import type { Point, TownMap } from '../town';
import type { Palette } from './palette';
import type { Pen } from './pen';

interface Stretch {
  name: string;
  from: Point;
  to: Point;
}

/** The parts of each street that are nearly straight and not very long, the longest first. */
export function stretchesOf(streets: TownMap['streets']): Stretch[] {
  const stretches: Stretch[] = [];
  for (const { name, points } of streets) {
    let first = 0;
    points.forEach((to, last) => {
      const [from = to, next] = [points[first], points[last + 1]];
      if (
        next &&
        distance(from, to) < 120 &&
        points.slice(first, last + 1).every((at) => distanceToLine(at, from, next) < 2)
      )
        return;
      stretches.push({ name, from, to });
      first = last;
    });
  }
  return stretches.sort((a, b) => distance(b.from, b.to) - distance(a.from, a.to));
}

export function paintStreetNames(pen: Pen, view: View, palette: Palette, stretches: Stretch[]): void {
  const box = view.box();
  const room = new Room();
  const written = new Map<string, Point[]>();
  pen.save();
  Object.assign(pen, {
    font: 'italic 12px system-ui, sans-serif',
    textAlign: 'center',
    textBaseline: 'middle',
    lineJoin: 'round',
    lineWidth: 3,
  });
  pen.strokeStyle = `${palette.pavement}dd`;
  pen.fillStyle = palette.text;
  for (const { name, from, to } of stretches) {
    const middle = between(from, to, 0.5);
    if (!contains(box, middle) || distance(from, to) * view.scale < 5 * name.length) continue;
    const [x, y] = view.toScreen(middle);
    const others = written.get(name) ?? [];
    const angle = Math.atan((from[1] - to[1]) / (to[0] - from[0]));
    const [width = 0, height = 0] = [Math.cos(angle), Math.sin(angle)].map(
      (share) => 12 + Math.abs(share) * pen.measureText(name).width,
    );
    if (
      others.some((other) => distance(other, [x, y]) < 350) ||
      !room.take(x - width / 2, y - height / 2, width, height)
    )
      continue;
    written.set(name, [...others, [x, y]]);
    pen.save();
    pen.translate(x, y);
    pen.rotate(angle);
    pen.strokeText(name, 0, 0);
    pen.fillText(name, 0, 0);
    pen.restore();
  }
  pen.restore();
}
