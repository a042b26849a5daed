import assert from 'node:assert/strict';
import test from 'node:test';
import {
  Content,
  Hazards,
  Level,
  Lives,
  load,
  Needs,
  SnapshotServer,
  Social,
  Standing,
  TownsfolkError,
  Twins,
  version,
  World,
} from 'townsfolk';

test('nothing works before the module is loaded, and a failed load can be tried again', async () => {
  assert.throws(() => World.create({}), /await load\(\) first/);
  await assert.rejects(load('nowhere.wasm'), /nowhere\.wasm/);
  await load();
  assert.match(version(), /^\d+\.\d+\.\d+$/);
});

test('the typed arrays hold what bodyOf tells', () => {
  const world = World.create({ people: 400 });
  world.addPlayer({ location: { at: { x: 5, y: 5 }, layer: 1, height: 2.5 }, viewRange: 900 });
  const [runner, hosted, talker] = [0, 1, 2].map((x) =>
    world.addPerson({ role: 'walker', location: { at: { x, y: 5 } } }),
  );
  for (let tick = 0; tick < 570; ++tick) world.step();
  world.dash(runner, { x: 5, y: 0 }, 9);
  world.setMovedBy(hosted, 'hostController');
  world.startDialogue(
    talker,
    world.addPlayer({ location: world.nearestGround({ at: world.bodyOf(talker).position }) }),
  );
  for (let tick = 0; tick < 30; ++tick) world.step();
  const bodies = world.bodies();
  assert.ok(bodies.count > 100);
  for (const key of ['gaze', 'gait', 'movedBy', 'isInFlight']) assert.ok(bodies[key].some(Boolean), key);
  for (let index = 0; index < bodies.count; ++index) {
    const { position, velocity, facing, ...body } = world.bodyOf(bodies.id[index]);
    Object.assign(body, position, {
      velocityX: velocity.x,
      velocityY: velocity.y,
      facingX: facing.x,
      facingY: facing.y,
      gaze: body.gazeLow + 2 ** 32 * body.gazeHigh,
      gait: ['idle', 'walk', 'run'].indexOf(body.gait),
      movedBy: ['library', 'hostController', 'hostNavigation'].indexOf(body.movedBy),
      isInFlight: Number(body.isInFlight),
    });
    for (const key of Object.keys(bodies))
      if (key !== 'count') assert.equal(bodies[key][index], body[key], key);
  }
});

test('faults are exceptions, and change nothing', () => {
  const world = World.create({ people: 20 });
  const gone = world.addPerson({});
  world.removePerson(gone);
  const standing = world.standing();
  const before = world.hash();
  assert.throws(() => world.explain(gone), { status: 'refused', message: /names nobody/ });
  assert.throws(() => world.addPerson({ role: 'jogegr' }), /did you mean "jogger"/);
  assert.throws(() => world.addPerson({ rôle: 'jogger' }), /"rôle" is not a field of PersonDefinition/);
  assert.throws(() => world.addPerson(null), TypeError);
  assert.throws(() => world.setState(null, true), TypeError);
  assert.throws(() => world.answer(1, 'finished'), /one of done, failed, interrupted/);
  assert.throws(() => world.load(world.save().subarray(0, 99)), /cut off/);
  assert.throws(() => world.reload(Level.create()), { status: 'destroyed' });
  assert.throws(() => Content.create().add('{"needs": ', 'broken.json'), /broken.json: line 1/);
  assert.equal(world.hash(), before);
  world.dispose();
  world.dispose();
  assert.throws(() => world.bodies(), TownsfolkError);
  assert.throws(() => standing.people(), { status: 'destroyed' });
});

test('each system works alone', () => {
  const hazards = Hazards.create({});
  hazards.addZone({ id: 'pit', type: 'fire', radius: 2, damagePerSecond: 10, spares: ['ghost'] });
  hazards.update(1000, [
    { id: 1, resistances: [{ name: 'fire', value: 0.5 }] },
    { id: 2, tags: ['ghost'] },
  ]);
  assert.deepEqual(
    hazards.events().map(({ who, damage }) => [who, damage]),
    [[1, 5]],
  );

  const lives = Lives.create({ residents: 30 });
  lives.addResident({ id: 'smith', age: 44, schedule: '[{"hours": "14:00-18:00", "at": "cafe"}]' });
  assert.equal(lives.recordOf('smith').age, 44);
  lives.setTownTime(15 * 3600);
  assert.match(lives.whereabouts('smith').at, /^cafe/);

  const social = Social.create({});
  social.update(1000, [{ id: 1 }, { id: 2, isTarget: true }]);
  assert.equal(social.speech()[0].category, 'greeting_neutral');

  const standing = Standing.create({});
  for (const id of [1, 2]) standing.addPerson({ id, name: `N${id}` });
  standing.reportDeed({ who: 1, by: 2, what: 'help' });
  assert.ok(standing.opinion(1, 2).mentor > 0);
  assert.match(standing.explain(1, 2), /N2/);

  const needs = Needs.create({});
  needs.addObject({ id: 9, kind: 'bench', at: { x: 3, y: 0 } });
  needs.addPerson({ id: 1, needs: [{ name: 'sit', value: 1 }] });
  needs.update(1000, []);
  assert.equal(needs.events().find(({ kind }) => kind === 'go').location.at.x, 3);
});

test('a navmesh is climbed unless an obstacle or a lock is in the way', () => {
  const level = Level.create();
  const vertices = new Float32Array([0, 0, 0, 20, 4, 0, 20, 4, -4, 0, 0, -4]);
  level.addMesh({ vertices, triangles: new Uint32Array([0, 1, 2, 0, 2, 3]), axes: 'yUp' });
  level.addGate({ id: 'gate', from: { at: { x: 14, y: -1 } }, to: { at: { x: 14, y: 5 } } });
  const world = World.create({ level, people: 0 });
  const who = world.addPerson({ role: 'walker', location: { at: { x: 2, y: 2 } } });
  const heightReached = () => {
    world.sendTo(who, { at: { x: 18, y: 2 } }, 0);
    for (let tick = 0; tick < 1500; ++tick) world.step();
    return world.bodies().height[0];
  };
  world.setObstacle({ id: 'boulder', at: { x: 10, y: 2 }, radius: 3 });
  assert.deepEqual(world.obstacles(), ['boulder']);
  assert.ok(heightReached() < 1);
  world.removeObstacle('boulder');
  world.lock('gate', {});
  assert.ok(heightReached() < 1);
  world.unlock('gate');
  assert.ok(Math.abs(heightReached() - 3.6) < 0.1);
});

test('a sight test is asked, may call other objects, and its faults come through', () => {
  const hashWith = (sight) => {
    const world = World.create({ people: 800, sight });
    for (let tick = 0; tick < 150; ++tick) world.step();
    return world.hash();
  };
  const other = World.create({ people: 0 });
  assert.equal(
    hashWith((from, to) => other.hasSight(from, to)),
    hashWith(undefined),
  );
  assert.notEqual(
    hashWith(() => false),
    hashWith(null),
  );
  assert.throws(() => hashWith(() => assert.fail('no rays today')), /no rays today/);
  assert.throws(() => hashWith(true), /not a function/);
});

test('twins follow a server, and a recording replays', () => {
  const world = World.create({ people: 300, records: true });
  const [server, twins] = [SnapshotServer.create(), Twins.create()];
  const client = server.addClient();
  const { id, position } = world.bodyOf(world.addPerson({ role: 'jogger' }));
  for (let tick = 0; tick < 30; ++tick) {
    world.step();
    twins.receive(server.write(client, world, { centre: position }));
    server.acknowledge(client, twins.acknowledgement());
  }
  assert.equal(twins.advance(1).find((twin) => twin.id === id).role, 'jogger');
  assert.equal(World.replay(world.recording()).hash, world.hash());
  world.load(world.saveWith(Uint8Array.of(4, 2)));
  assert.deepEqual(world.loadedHostData(), Uint8Array.of(4, 2));
});
