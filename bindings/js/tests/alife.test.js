import assert from 'node:assert/strict';
import test from 'node:test';
import { moveOver } from './from-alife-sdk.js';

test("the manual's way over from alife-sdk keeps lines, zones and a save", async () => {
  const zone = { id: 'pit', type: 'fire', x: 50, y: 100, radius: 60, damagePerSecond: 1, maxArtefacts: 3 };
  const plugins = {
    social: { version: 1, state: { meetCooldowns: [['ann', 5000]] } },
    hazards: { version: 1, state: { elapsedMs: 0, zones: [{ zoneId: 'pit', artefactCount: 2 }] } },
  };
  const { social, hazards } = await moveOver(
    JSON.stringify({ social: {}, data: { greetings: { neutral: ['Mine.'] } } }),
    JSON.stringify({ zones: [zone], spatialGridCellSize: 200 }),
    JSON.stringify({ version: 1, plugins }),
  );
  assert.equal(hazards.artefacts().length, 2);
  const said = [];
  for (let second = 1; second <= 7; ++second) {
    social.update(1000, [{ id: 1 }, { id: 2, at: { x: 2, y: 0 }, isTarget: true }]);
    said.push(...social.speech().map(({ text }) => [second >= 5, text]));
  }
  assert.deepEqual(said, [[true, 'Mine.']]);
});
