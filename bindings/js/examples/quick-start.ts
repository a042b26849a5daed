import { load, World } from 'townsfolk';

await load();
const world = World.create({ people: 500, seed: 7 });
const player = world.addPlayer({ location: { at: { x: 5, y: 5 } } });

for (let frame = 0; frame < 3600; ++frame) {
  world.movePlayer(player, { at: { x: 5 + frame * 0.02, y: 5 } }, { x: 1, y: 0 });
  world.advance(1 / 60);
  for (const event of world.events()) {
    if (event.kind === 'speech') console.log(`${world.nameOf(event.who)}: ${event.text}`);
  }
}

const { count, x, y, id } = world.bodies();
console.log(count, 'are near. The first is at', x[0], y[0]);
console.log(world.explain(id[0] ?? 0));
world.dispose();
