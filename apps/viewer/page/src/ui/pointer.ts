import type { Camera } from '../camera';
import { between, distance } from '../geometry';
import type { Point } from '../town';

interface Handlers {
  /** In metres. */
  click: (at: Point) => void;
  drag: () => void;
}

/** Dragging pans; the wheel and two fingers zoom; anything else is a click. */
export function handlePointer(surface: HTMLElement, camera: Camera, handlers: Handlers): void {
  const down = new Map<number, Point>();
  let isDragging = false;
  const pixelOf = (event: MouseEvent): Point => [event.offsetX, event.offsetY];

  surface.addEventListener('pointerdown', (event) => {
    surface.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixelOf(event));
    isDragging = down.size > 1 || event.button !== 0;
  });
  surface.addEventListener('pointermove', (event) => {
    const [from, to] = [down.get(event.pointerId), pixelOf(event)];
    if (!from || (!isDragging && distance(from, to) < 5)) return;
    isDragging = true;
    handlers.drag();
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) camera.zoom(distance(other, to) / Math.max(1, distance(other, from)), between(other, to, 0.5));
    camera.pan((to[0] - from[0]) / down.size, (to[1] - from[1]) / down.size);
    down.set(event.pointerId, to);
  });
  surface.addEventListener('pointerup', (event) => {
    if (down.delete(event.pointerId) && !isDragging) handlers.click(camera.toWorld(pixelOf(event)));
  });
  surface.addEventListener('pointercancel', (event) => down.delete(event.pointerId));
  surface.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A pinch on a touchpad comes as small turns of the wheel with Ctrl held.
      camera.zoom(2 ** (-pixels / (event.ctrlKey ? 80 : 300)), pixelOf(event));
    },
    { passive: false },
  );
}
