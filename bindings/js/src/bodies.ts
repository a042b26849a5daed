import { ask, heap, view, type NativeObject } from './native.js';

/** A field of `Body` in each array. Only the first `count` are in use. Names are for `World.textOf`. */
export interface Bodies {
  count: number;
  id: Float64Array;
  x: Float64Array;
  y: Float64Array;
  height: Float32Array;
  layer: Int8Array;
  velocityX: Float32Array;
  velocityY: Float32Array;
  facingX: Float32Array;
  facingY: Float32Array;
  role: Uint16Array;
  activity: Uint16Array;
  animation: Uint16Array;
  gesture: Uint16Array;
  carried: Uint16Array;
}

const kept = new WeakMap<NativeObject, Bodies>();

function withRoom(size: number): Bodies {
  return {
    count: 0,
    id: new Float64Array(size),
    x: new Float64Array(size),
    y: new Float64Array(size),
    height: new Float32Array(size),
    layer: new Int8Array(size),
    velocityX: new Float32Array(size),
    velocityY: new Float32Array(size),
    facingX: new Float32Array(size),
    facingY: new Float32Array(size),
    role: new Uint16Array(size),
    activity: new Uint16Array(size),
    animation: new Uint16Array(size),
    gesture: new Uint16Array(size),
    carried: new Uint16Array(size),
  };
}

/** The offsets are those of `tf_body`, which never changes. */
function fill(bodies: Bodies, from: DataView): void {
  const {
    count,
    id,
    x,
    y,
    height,
    layer,
    velocityX,
    velocityY,
    facingX,
    facingY,
    role,
    activity,
    animation,
    gesture,
    carried,
  } = bodies;
  for (let body = 0, at = 0; body < count; ++body, at += 72) {
    id[body] = from.getUint32(at, true) + 2 ** 32 * from.getUint32(at + 4, true);
    x[body] = from.getFloat64(at + 8, true);
    y[body] = from.getFloat64(at + 16, true);
    velocityX[body] = from.getFloat32(at + 24, true);
    velocityY[body] = from.getFloat32(at + 28, true);
    facingX[body] = from.getFloat32(at + 32, true);
    facingY[body] = from.getFloat32(at + 36, true);
    role[body] = from.getUint16(at + 40, true);
    activity[body] = from.getUint16(at + 42, true);
    animation[body] = from.getUint16(at + 44, true);
    gesture[body] = from.getUint16(at + 46, true);
    carried[body] = from.getUint16(at + 48, true);
    layer[body] = from.getInt8(at + 51);
    height[body] = from.getFloat32(at + 56, true);
  }
}

/** @internal */
export function readBodies(world: NativeObject): Bodies {
  const read = (address: number): Bodies => {
    const count = view().getUint32(address + 4, true);
    const old = kept.get(world);
    const bodies = old !== undefined && old.id.length >= count ? old : withRoom(Math.ceil(1.25 * count));
    kept.set(world, bodies);
    bodies.count = count;
    fill(bodies, new DataView(heap().buffer, view().getUint32(address, true)));
    return bodies;
  };
  return ask('tf_world_bodies', [world.handle], { size: 8, isList: true, read });
}
