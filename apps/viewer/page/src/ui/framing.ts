import { between, boxOf, contains, distance, type Box } from '../geometry';
import type { Moment } from '../timeline';
import type { Point } from '../town';
import type { Viewer } from '../viewer';

/** Keeps whoever is followed in the middle. */
export function steer(viewer: Viewer, moment: Moment): void {
  const spot = viewer.following && moment.frame[viewer.following];
  if (spot) viewer.camera.glideTo(moment.bodies.get(spot.id)?.at ?? spot.at);
}

/** Where most people are within sight. */
async function liveliestSpot(viewer: Viewer, box: Box): Promise<Point | undefined> {
  const { density } = await viewer.town.ask('frame', { ...box, overlay: 'density' });
  if (!density) return undefined;
  const cells = density.cells.map(([column, row, count]) => ({
    at: [(column + 0.5) * density.size, (row + 0.5) * density.size] as const,
    count,
  }));
  const candidates = cells.toSorted((a, b) => b.count - a.count).slice(0, 200);
  const around = (middle: Point): number =>
    cells.reduce(
      (sum, { at, count }) =>
        sum + count * Math.max(0, 1 - distance(at, middle) / Math.max(80, 3 * density.size)),
      0,
    );
  const best = candidates
    .map(({ at }) => ({ at, count: around(at) }))
    .sort((a, b) => b.count - a.count)[0]?.at;
  // In a large town the cells are coarse, so it looks again from nearer.
  return best && density.size > 8 ? liveliestSpot(viewer, boxOf([best], 3 * density.size)) : best;
}

/** Opens where the address says, as `#x,y,scale`, or else where there is most to see. The address follows the camera. */
export function frameTheMap(viewer: Viewer): void {
  const { camera } = viewer;
  const goToAddress = (): boolean => {
    const [x = NaN, y = NaN, scale = NaN] = location.hash.slice(1).split(',').map(Number);
    const isGood = scale > 0 && contains(camera.bounds, [x, y]);
    if (isGood) camera.jumpTo([x, y], scale);
    return isGood;
  };
  let isOpen = false;
  let title = '';
  viewer.on('map', (map) => {
    document.title = map.title ? `${map.title} · Townsfolk` : 'Townsfolk';
    const isSameTown = title === map.title && contains(camera.bounds, camera.middle);
    title = map.title;
    if (isOpen ? isSameTown : goToAddress()) {
      isOpen = true;
      return;
    }
    isOpen = true;
    const streetScale = 8;
    camera.jumpTo(between(camera.bounds.low, camera.bounds.high, 0.5), camera.scaleOfAll());
    if (camera.scale < streetScale / 2)
      void viewer.attempt(
        liveliestSpot(viewer, camera.bounds).then((at) => at && camera.glideTo(at, streetScale)),
      );
  });
  let written = location.hash;
  addEventListener('hashchange', () => {
    written = location.hash;
    goToAddress();
  });
  setInterval(() => {
    // The user has just changed it, and the event has yet to come.
    if (location.hash !== written) return;
    const address = `#${camera.middle.map((metres) => metres.toFixed(1)).join()},${Number(camera.scale.toPrecision(3))}`;
    if (isOpen && !viewer.following && address !== written)
      history.replaceState(null, '', (written = address));
  }, 1000);
}
