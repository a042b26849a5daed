import type { View } from '../camera';
import { boxOf } from '../geometry';
import type { Art, Point } from '../town';
import type { Pen } from './pen';
import { penFor } from './sprites';

const mostPixels = 4096;

const decoded = (image: string): Promise<ImageBitmap | undefined> =>
  createImageBitmap(new Blob([Uint8Array.from(atob(image), (byte) => byte.charCodeAt(0))])).catch(
    () => undefined,
  );

/** A Tiled map's pictures, put together once as one, so that no seams show at any scale. */
export class TileArt {
  private constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly topLeft: Point,
    private readonly scale: number,
  ) {}

  static async create(art: Art): Promise<TileArt> {
    const images = await Promise.all(art.images.map(decoded));
    const stamps = Array.from({ length: art.stamps.length / 3 }).flatMap((_, index) => {
      const [number = 0, x = 0, y = 0] = art.stamps.slice(3 * index, 3 * index + 3);
      const look = art.looks[number];
      const image = look && images[look.image];
      if (!look || !image) return [];
      const [left, top, width, height] = look.source;
      return { ...look, image, x, y, left, top, width: width || image.width, height: height || image.height };
    });
    const { low, high } = boxOf(
      stamps.flatMap(({ x, y, width, height, axes: [a, b, c, d] }): Point[] => [
        [x, y],
        [x + a * width, y + b * width],
        [x + c * height, y + d * height],
        [x + a * width + c * height, y + b * width + d * height],
      ]),
    );
    const [wide, tall] = stamps.length > 0 ? [high[0] - low[0], high[1] - low[1]] : [1, 1];
    const scale = Math.min(art.pixelsAMetre, mostPixels / Math.max(wide, tall));
    const pen = penFor(Math.ceil(wide * scale), Math.ceil(tall * scale));
    pen.imageSmoothingEnabled = false;
    for (const { image, x, y, left, top, width, height, axes, opacity } of stamps) {
      const [a, b, c, d] = axes;
      pen.globalAlpha = opacity;
      pen.setTransform(
        a * scale,
        -b * scale,
        c * scale,
        -d * scale,
        Math.round((x - low[0]) * scale),
        Math.round((high[1] - y) * scale),
      );
      // Where the picture is shrunk, a little over, or gaps would show.
      const over = scale < art.pixelsAMetre ? art.pixelsAMetre / scale : 0;
      pen.drawImage(image, left, top, width, height, 0, 0, width + over, height + over);
    }
    return new TileArt(pen.canvas, [low[0], high[1]], scale);
  }

  paint(pen: Pen, view: View, night: number): void {
    const growth = view.scale / this.scale;
    const place = [
      ...view.toScreen(this.topLeft),
      this.canvas.width * growth,
      this.canvas.height * growth,
    ] as const;
    pen.imageSmoothingEnabled = growth < 1.5;
    pen.drawImage(this.canvas, ...place);
    pen.imageSmoothingEnabled = true;
    pen.fillStyle = `rgba(12, 18, 44, ${0.62 * night})`;
    pen.fillRect(...place);
  }
}
