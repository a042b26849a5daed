import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';
import { View, type Camera } from '../camera';
import { between, contains } from '../geometry';
import type { Art, Place, TownMap } from '../town';
import { TileArt } from './art';
import { paletteFor, type Palette } from './palette';
import { Scenery, type Showing } from './scenery';
import { penFor } from './sprites';

/** A painted rectangle of the map, which follows the camera until it is painted again. */
class Sheet {
  readonly sprite = new Sprite();
  view = new View();
  isStale = true;
  private readonly pen = penFor(1, 1);

  repaint(view: View, resolution: number, paint: (pen: CanvasRenderingContext2D) => void): void {
    const { canvas } = this.pen;
    const [width, height] = [Math.round(view.width * resolution), Math.round(view.height * resolution)];
    const isResized = canvas.width !== width || canvas.height !== height;
    if (isResized) Object.assign(canvas, { width, height });
    this.pen.setTransform(resolution, 0, 0, resolution, 0, 0);
    paint(this.pen);
    // Drawing is put off until it is read, and its time would go uncounted.
    this.pen.getImageData(0, 0, 1, 1);
    if (isResized) {
      const old = this.sprite.texture;
      this.sprite.texture = new Texture({ source: new CanvasSource({ resource: canvas }) });
      if (old !== Texture.EMPTY) old.source.unload();
    }
    this.sprite.texture.source.update();
    this.view = view;
    this.isStale = false;
  }

  follow(camera: View): void {
    const growth = camera.scale / this.view.scale;
    this.sprite.position.set(...camera.toScreen(this.view.toWorld([0, 0])));
    this.sprite.setSize(this.view.width * growth, this.view.height * growth);
  }

  covers(camera: View): boolean {
    const { low, high } = camera.box();
    return contains(this.view.box(), low) && contains(this.view.box(), high);
  }
}

/** All that stands still: a sharp sheet of what is in view, and a coarse one of the whole for when that lags. */
export class Ground {
  private readonly whole = new Sheet();
  private readonly near = new Sheet();
  readonly root = new Container({ children: [this.whole.sprite, this.near.sprite] });
  palette: Palette = paletteFor(0);
  /** False while a map's pictures are being put together. */
  isReady = false;
  private scenery: Scenery | undefined;
  private showing: Showing = { floor: undefined, showsNavmesh: false, opened: undefined };
  private places: Place[] = [];
  private restsUntil = 0;
  private map: TownMap | undefined;

  async setMap(map: TownMap & { art?: Art }): Promise<void> {
    this.map = map;
    this.isReady = false;
    const art = map.art && (await TileArt.create(map.art));
    if (this.map !== map) return;
    this.scenery = new Scenery(map, art);
    this.whole.isStale = this.near.isStale = this.isReady = true;
    this.restsUntil = 0;
  }

  setPlaces(places: Place[]): void {
    this.places = places;
    this.near.isStale = true;
  }

  draw(camera: Camera, night: number, showing: Showing): void {
    if (showing.opened !== this.showing.opened) this.near.isStale = true;
    const isOther =
      showing.floor !== this.showing.floor || showing.showsNavmesh !== this.showing.showsNavmesh;
    this.showing = showing;
    if (night !== this.palette.night || isOther) {
      this.palette = paletteFor(night);
      this.whole.isStale = this.near.isStale = true;
    }
    const started = performance.now();
    const isBehind = this.near.isStale || this.near.view.scale !== camera.scale || !this.near.covers(camera);
    if (isBehind && started > this.restsUntil) {
      const margin = 300;
      const view = new View(camera.middle, camera.scale, camera.width + margin, camera.height + margin);
      this.repaint(this.near, view, Math.min(2, devicePixelRatio), this.places);
      // However slow the machine, painting takes a small part of its time.
      this.restsUntil = performance.now() + 60 + 4 * (performance.now() - started);
    }
    this.whole.sprite.visible = !this.near.covers(camera);
    if (this.whole.isStale && this.whole.sprite.visible) {
      const { low, high } = camera.bounds;
      const scale = 1536 / Math.max(high[0] - low[0], high[1] - low[1]);
      this.repaint(this.whole, new View(between(low, high, 0.5), scale, 1536, 1536), 1);
    }
    this.whole.follow(camera);
    this.near.follow(camera);
  }

  private repaint(sheet: Sheet, view: View, resolution: number, places?: Place[]): void {
    sheet.repaint(view, resolution, (pen) =>
      this.scenery?.paint(pen, view, this.palette, this.showing, places),
    );
  }
}
