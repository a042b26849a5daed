// Run like phaser.test.js.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import test from 'node:test';
import { Level, load, World } from 'townsfolk';
import { build } from 'vite';

await load();
await build({ logLevel: 'error', build: { ssr: 'phaser/dialogue.ts', outDir: 'ink' } });
const { Dialogue } = await import('./ink/dialogue.js');
const script = readFileSync('phaser/public/passer-by.ink', 'utf8');

function ask(dialogue, choices, question) {
  assert.ok(choices.includes(question), `${question} is not among ${choices}`);
  return dialogue.next(choices.indexOf(question));
}

for (const seed of [1, 2, 3]) {
  test(`a passer-by's answers are true of the town, with seed ${seed}`, () => {
    const level = Level.parse(readFileSync('phaser/public/green.level.json', 'utf8'));
    const world = World.create({ level, people: 30, seed, startTime: 11 * 3600 });
    const player = world.addPlayer({ location: { at: { x: 16, y: -11 } } });
    world.addResident({ id: 'ada', name: 'Ada Finch', age: 40, home: 'home1' });
    const schedule = JSON.stringify([{ hours: '06:00-18:00', at: 'shop3' }]);
    world.addResident({ id: 'ben', name: 'Ben Finch', age: 40, home: 'home1', schedule });
    world.addResident({ id: 'cy', name: 'Cy Moss', age: 40, home: 'home2' });
    world.setTie('ada', 'ben', 'partner');
    const ada = world.callOut('ada');

    let dialogue = new Dialogue(world, ada, player, script);
    let said = ask(dialogue, dialogue.next().choices, 'Where is Ben Finch?');
    assert.match(said.text, /^At Grocer, or on the way there/);
    assert.ok(world.peopleAt('shop3').includes('ben'));
    said = ask(dialogue, said.choices, 'What have you heard?');
    assert.equal(said.text, 'Not a thing.');
    assert.deepEqual(ask(dialogue, said.choices, 'Goodbye.').choices, []);

    world.tellStory('ada', { about: 'cy', what: 'won a goose', gain: 0.5, from: 'ben' });
    dialogue = new Dialogue(world, ada, player, script);
    said = ask(dialogue, dialogue.next().choices, 'What have you heard?');
    assert.equal(said.text, 'Cy Moss won a goose. I had it from Ben Finch.');
    world.dispose();
  });
}
