import type { View } from '../camera';
import type { Point } from '../town';

export type Pen = CanvasRenderingContext2D;

export function pathOf(lines: readonly (readonly Point[])[], isClosed: boolean): Path2D {
  const path = new Path2D();
  for (const line of lines) {
    line.forEach(([x, y], index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
    if (isClosed) path.closePath();
  }
  return path;
}

export function inMetres(pen: Pen, view: View, paint: () => void): void {
  pen.save();
  pen.transform(view.scale, 0, 0, -view.scale, ...view.toScreen([0, 0]));
  pen.lineJoin = 'round';
  paint();
  pen.restore();
}
