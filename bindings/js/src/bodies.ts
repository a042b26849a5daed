import { ask, borrow, heap, module, view, type NativeObject } from './native.js';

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
  /** Whom it looks at, or 0. */
  gaze: Float64Array;
  /** 0 for idle, 1 for walk and 2 for run. */
  gait: Uint8Array;
  /** 0 for the library, 1 for your controller and 2 for your navigation. */
  movedBy: Uint8Array;
  /** 1 or 0. */
  isInFlight: Uint8Array;
}

const kept = new WeakMap<NativeObject, Bodies>();

/** In one buffer, as columns.cpp lays them out. */
function withRoom(room: number): Bodies {
  const buffer = new ArrayBuffer(66 * room);
  const doubles = (column: number): Float64Array => new Float64Array(buffer, 8 * column * room, room);
  const floats = (column: number): Float32Array => new Float32Array(buffer, (32 + 4 * column) * room, room);
  const names = (column: number): Uint16Array => new Uint16Array(buffer, (52 + 2 * column) * room, room);
  const bytes = (column: number): Uint8Array => new Uint8Array(buffer, (63 + column) * room, room);
  return {
    count: 0,
    id: doubles(0),
    x: doubles(1),
    y: doubles(2),
    gaze: doubles(3),
    height: floats(0),
    velocityX: floats(1),
    velocityY: floats(2),
    facingX: floats(3),
    facingY: floats(4),
    role: names(0),
    activity: names(1),
    animation: names(2),
    gesture: names(3),
    carried: names(4),
    layer: new Int8Array(buffer, 62 * room, room),
    gait: bytes(0),
    movedBy: bytes(1),
    isInFlight: bytes(2),
  };
}

/** @internal */
export function readBodies(world: NativeObject): Bodies {
  const read = (address: number): Bodies => {
    const count = view().getUint32(address + 4, true);
    const old = kept.get(world);
    const bodies = old !== undefined && old.id.length >= count ? old : withRoom(Math.ceil(1.1 * count));
    kept.set(world, bodies);
    bodies.count = count;
    const bytes = new Uint8Array(bodies.id.buffer);
    const columns = borrow(bytes.length);
    module()._townsfolk_lay_out_columns(view().getUint32(address, true), count, bodies.id.length, columns);
    bytes.set(heap().subarray(columns, columns + bytes.length));
    return bodies;
  };
  return ask('tf_world_bodies', [world.handle], { size: 8, isList: true, read });
}
