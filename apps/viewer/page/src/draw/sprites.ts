import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import type { Point } from '../town';

type Pen = CanvasRenderingContext2D;

export function penFor(width: number, height: number): Pen {
  // Drawn by the processor: thousands of small shapes can take a weak graphics card seconds, and unseen.
  const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', {
    willReadFrequently: true,
  });
  if (!pen) throw new Error('this browser cannot draw on a canvas');
  return pen;
}

/** A pool of lamplight. */
export function glow(colour = '#ffb347'): HTMLCanvasElement {
  const pen = penFor(128, 128);
  const gradient = pen.createRadialGradient(64, 64, 0, 64, 64, 64);
  for (const [stop, alpha] of [
    [0, 'ff'],
    [0.25, 'c0'],
    [0.6, '40'],
    [0.85, '0c'],
    [1, '00'],
  ] as const)
    gradient.addColorStop(stop, colour + alpha);
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, 128, 128);
  return pen.canvas;
}

const textureOf = (canvas: HTMLCanvasElement): Texture =>
  new Texture({ source: new CanvasSource({ resource: canvas, autoGenerateMipmaps: true }) });

type Part = [path: string, fill: string, outline?: number];

/** Parts lie between -50 and 50 and face right. White takes the tint, and outlines stay dark. */
function drawn(...parts: Part[]): Texture {
  const pen = penFor(256, 256);
  pen.setTransform(2.5, 0, 0, 2.5, 128, 128);
  pen.lineJoin = 'round';
  pen.strokeStyle = '#3a3a44';
  for (const [path, fill, outline] of parts) {
    pen.lineWidth = 2 * (outline ?? 0);
    if (outline) pen.stroke(new Path2D(path));
    pen.fillStyle = fill;
    pen.fill(new Path2D(path), 'evenodd');
  }
  return textureOf(pen.canvas);
}

const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

const slab = (x: number, y: number, width: number, height: number, corner: number): string =>
  `M${x + corner} ${y}H${x + width - corner}q${corner} 0 ${corner} ${corner}V${y + height - corner}` +
  `q0 ${corner} ${-corner} ${corner}H${x + corner}q${-corner} 0 ${-corner} ${-corner}V${y + corner}q0 ${-corner} ${corner} ${-corner}z`;

const glass = '#39424f';

export const pictures = {
  dot: drawn([oval(0, 0, 36), '#fff', 10]),
  disc: drawn([oval(0, 0, 49), '#fff']),
  ring: drawn([oval(0, 0, 48) + oval(0, 0, 40), '#fff']),
  arrow: drawn(['M44 0L-34 33L-20 0L-34-33z', '#fff', 6]),
  shoulders: drawn([oval(-2, 0, 21, 42), '#fff', 3.5]),
  limb: drawn([slab(-42, -22, 84, 44, 22), '#fff', 6]),
  head: drawn([oval(6, 0, 34), '#fff', 4], ['M36-9L49 0L36 9z', '#fff']),
  hair: drawn(['M20-32A36 36 0 1 0 20 32Q30 0 20-32z', '#fff']),
  dog: drawn(
    ['M-26-3L-46-8L-26 4z', '#ddd', 2],
    [oval(-6, 0, 26, 12), '#fff', 2.5],
    [oval(26, 0, 13, 10), '#fff', 2.5],
    [oval(38, 0, 7, 5), '#ddd', 2],
    [oval(21, -10, 6, 4) + oval(21, 10, 6, 4), '#777'],
  ),
  car: drawn(
    [slab(-48, -19, 96, 38, 11), '#fff', 1.5],
    [slab(-33, -15, 56, 30, 8), glass],
    [slab(-24, -14, 33, 28, 4), '#f0f0f0'],
  ),
  bus: drawn(
    [slab(-49, -11, 98, 22, 3), '#fff', 0.8],
    [slab(42, -9.5, 5, 19, 2), glass],
    [slab(-40, -6, 16, 12, 1.5) + slab(-8, -6, 10, 12, 1.5) + slab(18, -6, 10, 12, 1.5), '#d8d8d8'],
  ),
  gem: drawn(['M0-42L30 0L0 42L-30 0z', '#fff', 4], ['M0-42L30 0L0 42z', '#c4c4c4']),
  glow: textureOf(glow('#ffffff')),
};

/** Sprites that are dealt out anew for each drawing. */
export class Stamps {
  readonly root = new Container<Sprite>();
  private used = 0;

  put(picture: Texture, [x, y]: Point, size: number, tint: number, turn = 0, alpha = 1): void {
    const sprite = this.root.children[this.used++] ?? this.root.addChild(new Sprite({ anchor: 0.5 }));
    sprite.texture = picture;
    sprite.position.set(x, y);
    sprite.scale.set(size / picture.width);
    sprite.rotation = turn;
    sprite.tint = tint;
    sprite.alpha = alpha;
    sprite.visible = true;
  }

  /** Hides those that were not needed this time. */
  finish(): void {
    for (const sprite of this.root.children.slice(this.used)) sprite.visible = false;
    this.used = 0;
  }
}
