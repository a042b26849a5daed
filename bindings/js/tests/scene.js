// The scene of tests/bindings/scene.cpp. With `time`, it times 10,000 bodies instead.

import { Content, Level, load, World } from 'townsfolk';

await load();
if (process.argv[2] === 'time') {
  const world = World.create({ level: Level.generate(16, 16, 1), people: 10_000, startTime: 8.5 * 3600 });
  let [stepping, reading] = [0, 0];
  for (let tick = -300; tick < 900; ++tick) {
    if (tick === 0) [stepping, reading] = [0, 0];
    const start = performance.now();
    world.step();
    const stepped = performance.now();
    world.bodies();
    stepping += stepped - start;
    reading += performance.now() - stepped;
  }
  console.log(stepping / 900, reading / 900);
} else {
  const content = Content.create();
  content.add('{"roles": {"mime": {"routine": ["wander"]}}}', 'mime.json');
  const world = World.create({ level: Level.generate(4, 3, 1), content, people: 400, seed: 7 });
  const player = world.addPlayer({ location: { at: { x: 10, y: 5 } } });
  const ada = world.addPerson({ name: 'Åda', role: 'mime', location: { at: { x: 12, y: 5 } } });
  world.setMovedBy(ada, 'hostController');
  world.addZone({ id: 'pit', type: 'fire', at: { x: 20, y: 5 }, radius: 3, damagePerSecond: 2 });
  let events = 0;
  for (let tick = 0; tick < 300; ++tick) {
    world.movePlayer(player, { at: { x: 10 + tick / 16, y: 5 } }, { x: 1, y: 0 });
    world.reportBodies([{ who: ada, position: { x: 12 + tick / 32, y: 5 } }]);
    if (tick === 20) world.reportDeed('gift', ada, player);
    if (tick === 150) world.load(world.save());
    world.step();
    events += world.events().length;
  }
  console.log(world.hash().toString(16).padStart(16, '0'), events, world.bodies().count);
}
