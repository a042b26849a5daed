import type { View } from '../camera';
import { against, type Floor } from '../floors';
import { between, boxOf, distance, overlap } from '../geometry';
import type { Line, Point, Shape, TownMap } from '../town';
import { Brush, type Feature } from './brush';
import type { Palette } from './palette';
import { inMetres, pathOf, type Pen } from './pen';

function featureOf(kind: Feature['kind'], source: Line | Shape): Feature {
  const lines = 'rings' in source ? source.rings : [source.points];
  const width = 'width' in source ? source.width : 0;
  const { layer, height } = source;
  return {
    kind,
    path: pathOf(lines, 'rings' in source),
    box: boxOf(lines.flat(), width + 2),
    width,
    layer,
    height,
  };
}

/** Lamps are for the look alone: one to each square of this size that a path runs through. */
function lampsAlong(paths: Line[], spacing: number): Point[] {
  const lamps = new Map<string, { at: Point; offCentre: number }>();
  for (const { points } of paths.filter((path) => path.layer >= 0)) {
    points.slice(1).forEach((to, index) => {
      const from = points[index] ?? to;
      const steps = Math.min(1000, Math.ceil(distance(from, to) / 6));
      for (let step = 0; step < steps; ++step) {
        const at = between(from, to, step / steps);
        const centre: Point = [Math.round(at[0] / spacing) * spacing, Math.round(at[1] / spacing) * spacing];
        const offCentre = distance(at, centre);
        if (offCentre < (lamps.get(String(centre))?.offCentre ?? spacing / 2))
          lamps.set(String(centre), { at, offCentre });
      }
    });
  }
  return [...lamps.values()].map((lamp) => lamp.at);
}

/** Paints the roads, paths and buildings of a map. */
export class Streets {
  readonly lamps: Point[];
  private readonly features: Feature[];

  constructor(map: TownMap) {
    this.features = [
      ...map.roads.map((road) => featureOf('road', road)),
      ...map.paths.map((path) => featureOf(path.kind, path)),
      ...map.areas.map((area) => featureOf(area.kind, area)),
      ...map.floors.map((floor) => ({ ...featureOf('floor', floor), shade: floor.shade })),
      ...map.buildings.map((building) => featureOf('building', building)),
    ];
    this.lamps = lampsAlong(
      map.paths.filter(({ kind }) => kind !== 'crossing'),
      26,
    );
  }

  paintGround(pen: Pen, view: View, palette: Palette, floor: Floor | undefined): void {
    const seen = this.seenIn(view, floor);
    for (const layer of [...new Set(seen.map((feature) => feature.layer))].sort((a, b) => a - b)) {
      for (const isBelow of [true, false]) {
        const features = seen.filter(
          (feature) => feature.layer === layer && against(floor, feature) < 0 === isBelow,
        );
        inMetres(pen, view, () => {
          pen.globalAlpha = isBelow ? 0.3 : 1;
          new Brush(pen, view.scale, palette, features).ground(layer > 0);
        });
      }
    }
  }

  paintBuildings(pen: Pen, view: View, palette: Palette, floor: Floor | undefined): void {
    const features = this.seenIn(view, floor).filter(({ layer }) => layer >= Math.min(0, floor?.layer ?? 0));
    inMetres(pen, view, () => new Brush(pen, view.scale, palette, features).buildings());
  }

  paintNavmesh(pen: Pen, view: View, palette: Palette, floor: Floor | undefined): void {
    const features = this.seenIn(view, floor).filter((feature) => against(floor, feature) === 0);
    inMetres(pen, view, () => new Brush(pen, view.scale, palette, features).navmesh());
  }

  private seenIn(view: View, floor: Floor | undefined): Feature[] {
    const box = view.box();
    // A building has no height of its own.
    const isCut = (feature: Feature): boolean =>
      against(floor, feature.kind === 'building' ? { ...feature, height: floor?.height ?? 0 } : feature) > 0;
    return this.features.filter((feature) => overlap(feature.box, box) && !isCut(feature));
  }
}
