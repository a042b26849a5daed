import type { View } from '../camera';
import { against, type Floor } from '../floors';
import { contains } from '../geometry';
import type { Place, Point, TownMap } from '../town';
import type { TileArt } from './art';
import type { Palette } from './palette';
import { inMetres, pathOf, type Pen } from './pen';
import { paintPlaces } from './places';
import { glow } from './sprites';
import { paintStreetNames, stretchesOf } from './street_names';
import { Streets } from './streets';
import { Water } from './water';

export interface Showing {
  floor: Floor | undefined;
  showsNavmesh: boolean;
  /** The rings of a building whose roof is off. */
  opened: Point[][] | undefined;
}

/** Paints all that stands still in a map, in order. */
export class Scenery {
  private readonly streets: Streets;
  private readonly water: Water;
  private readonly stretches: ReturnType<typeof stretchesOf>;
  private readonly light = glow();

  constructor(
    private readonly map: TownMap,
    private readonly art: TileArt | undefined,
  ) {
    this.streets = new Streets(map);
    this.water = new Water(map);
    this.stretches = stretchesOf(map.streets);
  }

  /** Without `places` it is for afar, and has no words. */
  paint(
    pen: Pen,
    view: View,
    palette: Palette,
    { floor, showsNavmesh, opened }: Showing,
    places?: Place[],
  ): void {
    pen.fillStyle = palette.land;
    pen.fillRect(0, 0, view.width, view.height);
    this.water.paint(pen, view, palette.water);
    // Also under a map's pictures, some of which may be missing.
    this.streets.paintGround(pen, view, palette, floor);
    if (this.art) {
      this.art.paint(pen, view, palette.night);
    } else {
      this.paintLights(pen, view, palette, places ?? []);
      this.streets.paintBuildings(pen, view, palette, floor);
    }
    if (showsNavmesh) this.streets.paintNavmesh(pen, view, palette, floor);
    inMetres(pen, view, () => {
      if (opened) this.paintRoom(pen, palette, opened);
      this.paintPassages(pen, view);
    });
    if (!places) return;
    paintStreetNames(pen, view, palette, this.stretches);
    paintPlaces(
      pen,
      view,
      palette,
      places.filter((place) => !floor || against(floor, place) === 0),
    );
  }

  private paintRoom(pen: Pen, palette: Palette, rings: Point[][]): void {
    const path = pathOf(rings, true);
    Object.assign(pen, {
      fillStyle: palette.boards,
      strokeStyle: '#5b4636',
      lineWidth: 0.35,
      lineJoin: 'miter',
    });
    pen.fill(path, 'evenodd');
    pen.stroke(path);
  }

  private paintPassages(pen: Pen, view: View): void {
    pen.lineWidth = Math.max(0.12, 2 / view.scale);
    pen.setLineDash([2 * pen.lineWidth, 1.5 * pen.lineWidth]);
    for (const [passages, colour] of [
      [this.map.gates, '#8a5a2b'],
      [this.map.links, '#8659a8'],
    ] as const) {
      pen.strokeStyle = colour;
      pen.stroke(
        pathOf(
          passages.map(({ from, to }) => [from, to]),
          false,
        ),
      );
    }
  }

  private paintLights(pen: Pen, view: View, palette: Palette, places: Place[]): void {
    const strength = Math.max(0, 2 * palette.night - 1);
    if (strength === 0) return;
    const shine = (lights: Point[], metres: number, alpha: number): void => {
      const radius = metres * view.scale;
      const box = view.box(radius);
      pen.globalAlpha = alpha * strength;
      for (const light of lights.filter((at) => contains(box, at))) {
        const [x, y] = view.toScreen(light);
        pen.drawImage(this.light, x - radius, y - radius, 2 * radius, 2 * radius);
      }
    };
    const lit = places.filter(({ kind }) =>
      ['shop', 'cafe', 'pub', 'stall', 'bus_stop', 'campfire'].includes(kind),
    );
    pen.globalCompositeOperation = 'screen';
    shine(this.streets.lamps, 10, 0.34);
    shine(
      lit.map((place) => place.at),
      6,
      0.3,
    );
    pen.globalAlpha = 1;
    pen.globalCompositeOperation = 'source-over';
  }
}
