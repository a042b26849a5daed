// Without this, PixiJS makes code at run time, which the page's security policy forbids.
import 'pixi.js/unsafe-eval';
import { Container, WebGLRenderer } from 'pixi.js';
import { hourOf } from '../format';
import type { Moment } from '../timeline';
import type { Viewer } from '../viewer';
import { Crowd } from './crowd';
import { Density } from './density';
import { Effects } from './effects';
import { Ground } from './ground';
import { Marks } from './marks';
import { nightAt } from './palette';
import { loadPlaceIcons } from './places';

/** The picture of the town. */
export class Stage {
  readonly effects = new Effects();
  private readonly ground = new Ground();
  private readonly density = new Density();
  private readonly marks = new Marks();
  private readonly crowd = new Crowd();
  private readonly root = new Container({
    children: [this.ground, this.density, this.marks, this.crowd, this.effects].map((part) => part.root),
  });

  private constructor(
    private readonly viewer: Viewer,
    private readonly renderer: WebGLRenderer,
  ) {
    viewer.on('map', (map) => void this.ground.setMap(map));
    viewer.on('places', (places) => this.ground.setPlaces(places));
  }

  static async create(viewer: Viewer, parent: HTMLElement): Promise<Stage> {
    const renderer = new WebGLRenderer();
    await Promise.all([
      renderer.init({ antialias: true, autoDensity: true, skipExtensionImports: true }),
      loadPlaceIcons(),
    ]);
    const fit = (): void => {
      Object.assign(viewer.camera, {
        width: Math.max(1, parent.clientWidth),
        height: Math.max(1, parent.clientHeight),
      });
      renderer.resize(viewer.camera.width, viewer.camera.height, Math.min(2, devicePixelRatio));
    };
    parent.prepend(renderer.canvas);
    fit();
    new ResizeObserver(fit).observe(parent);
    return new Stage(viewer, renderer);
  }

  draw(moment: Moment, now: number): void {
    const { camera, overlay, floor, showsNavmesh, inside } = this.viewer;
    if (!this.ground.isReady) return;
    const night = nightAt(hourOf(moment.frame.townTime));
    this.ground.draw(camera, night, { floor, showsNavmesh, opened: inside?.rings });
    this.density.draw(camera, moment.frame.density);
    this.marks.draw(this.viewer, moment);
    this.crowd.root.visible = overlay !== 'density' || camera.scale >= 3;
    this.crowd.draw(camera, moment, night, overlay !== 'none', floor);
    this.effects.draw(camera, now, moment.frame.isRaining);
    this.renderer.background.color = this.ground.palette.land;
    this.renderer.render(this.root);
  }
}
