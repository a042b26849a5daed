import { CanvasSource, Sprite, Texture } from 'pixi.js';
import type { View } from '../camera';
import { boxOf, clamp } from '../geometry';
import type { Frame } from '../town';
import { css, mixed } from './palette';
import { penFor } from './sprites';

type Cells = NonNullable<Frame['density']>;

export const heatColours = [0xffd84d, 0xf5701f, 0xb3124f] as const;

/** How many in a cell get the hottest colour. */
export const hottestOf = ({ cells }: Cells): number =>
  cells.reduce((most, cell) => Math.max(most, cell[2]), 4);

/** One pixel a cell, which the graphics card smooths. */
export class Density {
  private readonly pen = penFor(128, 128);
  readonly root = new Sprite(new Texture({ source: new CanvasSource({ resource: this.pen.canvas }) }));
  private shown: Cells | undefined;

  draw(view: View, density: Cells | undefined): void {
    this.root.visible = Boolean(density?.cells.length);
    if (!density || !this.root.visible) return;
    const { low, high } = boxOf(
      density.cells.map(([column, row]) => [column, row]),
      1,
    );
    if (density !== this.shown) {
      const hottest = hottestOf(density);
      this.pen.clearRect(0, 0, 128, 128);
      for (const [column, row, count] of density.cells) {
        const heat = (count - 1) / (hottest - 1);
        this.pen.globalAlpha = clamp(0.45 + heat, 0, 0.9);
        this.pen.fillStyle = css(
          heat < 0.5
            ? mixed(heatColours[0], heatColours[1], 2 * heat)
            : mixed(heatColours[1], heatColours[2], 2 * heat - 1),
        );
        this.pen.fillRect(column - low[0], high[1] - row, 1, 1);
      }
      this.root.texture.source.update();
      this.shown = density;
    }
    this.root.position.set(...view.toScreen([low[0] * density.size, (high[1] + 1) * density.size]));
    this.root.scale.set(density.size * view.scale);
  }
}
