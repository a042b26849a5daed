import { isTyping } from '../dom';
import type { Point } from '../town';
import type { Viewer } from '../viewer';

// By where the keys are, whatever the keyboard's letters.
const directions = new Map<string, Point>([
  ['KeyW', [0, 1]],
  ['KeyA', [-1, 0]],
  ['KeyS', [0, -1]],
  ['KeyD', [1, 0]],
  ['ArrowUp', [0, 1]],
  ['ArrowLeft', [-1, 0]],
  ['ArrowDown', [0, -1]],
  ['ArrowRight', [1, 0]],
]);

/** The keys walk the player, or pan while there is none. */
export function handleWalkingKeys(viewer: Viewer): void {
  const held = new Map<string, Point>();
  let isRunning = false;
  const send = (): void => {
    const [x, y] = [...held.values()].reduce((sum, way) => [sum[0] + way[0], sum[1] + way[1]], [0, 0]);
    const pace = (isRunning ? 5 : 1.8) / Math.max(1, Math.hypot(x, y));
    if (viewer.frame?.player && viewer.frame.speed === 0) {
      viewer.say('The town is paused. Space runs it.');
    } else if (viewer.frame?.player) {
      viewer.following = 'player';
      void viewer.tell('walk', { velocity: [x * pace, y * pace] });
    } else {
      const { camera } = viewer;
      viewer.following = undefined;
      camera.glideTo(camera.toWorld([camera.width / 2 + 70 * x * pace, camera.height / 2 - 70 * y * pace]));
    }
  };
  addEventListener('keydown', (event) => {
    const way = directions.get(event.code);
    isRunning = event.shiftKey;
    if (!way || isTyping(event) || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    held.set(event.code, way);
    if (!event.repeat) send();
  });
  addEventListener('keyup', (event) => {
    isRunning = event.shiftKey;
    if (held.delete(event.code)) send();
  });
  addEventListener('blur', () => held.clear());
  setInterval(() => {
    if (held.size > 0) send();
  }, 150);
}
