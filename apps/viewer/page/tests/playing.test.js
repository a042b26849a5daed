import assert from 'node:assert/strict';
import { square, street } from './scenes.js';
import { inTown } from './support.js';

inTown('a shot makes people flee', square, async ({ page, press, shows, clickAt }) => {
  assert.doesNotMatch(await page.locator('.counts').textContent(), /fleeing/);
  await press('Shoot');
  await clickAt([28, 15]);
  await press('1×');
  await shows('.counts', /\d fleeing/);
  await press('Log');
  await page.getByLabel('Filter by words').fill('flee');
  await shows('.log li', /bystander\d+ activity started · flee/);
});

inTown(
  'the player walks, gives a gift, and finds it behind an opinion',
  square,
  async ({ page, frame, press, shows, clickAt, find, until, unfold }) => {
    await press('Walk');
    await clickAt([18.5, 9]);
    await press('1×');
    await page.keyboard.down('KeyD');
    await until(async () => (await frame()).player?.at[0] > 19.5);
    await page.keyboard.up('KeyD');
    await find('bystander3', 'bystander3');
    await unfold('Do something to them');
    await page.getByLabel('A deed').selectOption('gift');
    await press('Do it');
    await page.locator('.opinions summary', { hasText: 'Stranger' }).locator('small').click();
    await page.locator('.opinions li a', { hasText: 'got a present' }).first().click();
    await shows('.story-panel h2', 'got a present');
    await shows('.heard', /^[1-9]\d* of the \d+ in view have heard it/);
  },
);

inTown('a crime is followed from witness to report', square, async ({ page, press, shows, find, unfold }) => {
  await find('eve', 'Eve Marsh');
  await unfold('Do something to them');
  await page.getByLabel('A deed').selectOption('killing');
  await press('Do it');
  await shows('.sentence', 'Lying dead');
  await press('Town');
  await page.locator('.stories .yours').first().click();
  await shows('.story-panel h2', 'Eve Marsh was killed by Stranger');
  await shows('.tree', 'bystander');
  await press('16×');
  await shows('.reports', /told Constable Reed\. The suspect is Stranger/);
});

inTown(
  'a plan shows on both people, with how it goes',
  square,
  async ({ page, press, shows, lacks, find, unfold }) => {
    await find('bystander3', 'bystander3');
    await lacks('.plans li');
    await unfold('Do something to them');
    await page.getByLabel('A plan').selectOption('play_chess');
    await press('Propose');
    const told = /Play chess.*Stranger thought of it.*bystander3 (joined|refused)/;
    await shows('.plans li', told);
    await page.locator('.plans a', { hasText: 'Stranger' }).click();
    await shows('.person-panel h2', 'Stranger');
    await shows('.plans li', told);
  },
);

inTown(
  'a weapon makes people back away or give up',
  square,
  async ({ press, shows, find, unfold, frame, until }) => {
    await press('Weapon');
    await shows('.fault', 'there is no player yet');
    await find('eve', 'Eve Marsh');
    await unfold('Do something to them');
    await press('Aim a weapon');
    await press('1×');
    await shows('.sentence', 'because the other aims a weapon');
    await press('Weapon');
    await until(async () => !(await frame()).hasWeaponDrawn);
  },
);

inTown(
  'someone comes out to talk, answers, and hears a rumour',
  street,
  async ({ page, press, shows, lacks, find }) => {
    await find('ann', 'Ann Lee');
    await press('Talk');
    await shows('.sentence', 'the player is talking to her');
    await press('Your day?');
    await shows('.dialogue q', 'I should be at Mill Bakery just now.');
    await press('Where are they?');
    await shows('.dialogue q', 'My partner?');
    await press('Any news?');
    await shows('.dialogue q', "I haven't heard a thing.");
    await page.getByLabel('stole a pie').fill('kicked a goose');
    await press('Say that of them');
    await shows('.talk', /Bob.* kicked a goose/);
    await press('Goodbye');
    await lacks('.dialogue');
  },
);

inTown(
  'a crate bars the way until it is taken away, and a gate and a door lock',
  street,
  async ({ press, shows, clickAt, frame, until, ask, find }) => {
    const barriers = async () => (await frame()).barriers.length;
    await press('Crate');
    await clickAt([15, 15]);
    await until(async () => (await barriers()) === 1);
    await clickAt([15, 15]);
    await until(async () => (await barriers()) === 0);
    await press('Lock');
    await clickAt([40, 15]);
    await until(async () => String((await frame()).locks) === '40,15');
    await clickAt([34, 13]);
    await until(async () => (await ask('place', { id: 'p1' })).isLocked);
    await find('Plough', 'The Plough');
    await shows('.place-panel', 'pub · locked');
    await press('Unlock');
    await shows('.place-panel', 'pub · open');
  },
);

inTown(
  'a fact is set for a person or for the town',
  street,
  async ({ page, press, shows, find, unfold, write, ask, until }) => {
    await find('ann', 'Ann Lee');
    await unfold('Do something to them');
    await page.locator('.person-panel').getByLabel('A fact').fill('secret');
    await page.locator('.person-panel').getByLabel('Its value').fill('a smuggler');
    await page.keyboard.press('Enter');
    await shows('.life', 'Secreta smuggler');

    await write('content.json', { facts: ['fair'] });
    await shows('.messages', /taken up|Loaded content/);
    await ask('edit', {
      what: 'schedule',
      id: 'ann2',
      json: '[{"hours": "15:00-16:00", "at": "p1", "if": {"fair": "on"}}]',
    });
    const goesOut = async () =>
      (await ask('person', { name: 'ann2' })).day.some(({ place }) => place === 'p1');
    assert.ok(!(await goesOut()));
    await press('Edit');
    await page.locator('.edit-panel').getByLabel('A fact').fill('fair');
    await page.locator('.edit-panel').getByLabel('Its value').fill('on');
    await page.keyboard.press('Enter');
    await until(goesOut);
  },
);

inTown(
  'the pack and the language are changed',
  { ...square, 'scene.json': { ...square['scene.json'], people: square['scene.json'].people.slice(4) } },
  async ({ page, press, shows, ask, until }) => {
    await press('Edit');
    await shows('select[aria-label=Language]', /^English$/);
    await page.getByLabel('Pack').selectOption('village');
    await page.getByLabel('Language').selectOption({ label: 'German' });
    await press('64×');
    await until(async () =>
      /[äöüß]|Gott|Tag\b/.test(JSON.stringify(await ask('log', { words: [], types: ['speech'] }))),
    );
    await page.getByLabel('Pack').selectOption('modern');
    await shows('select[aria-label=Language]', /^English$/);
  },
);
