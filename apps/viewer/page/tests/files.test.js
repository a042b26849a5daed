import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { square, street } from './scenes.js';
import { inTown, isSite, markup, run } from './support.js';

const singing = {
  needs: { sing: { alone: true, cooldown: 1, steps: [{ do: 'say', text: `La ${markup}` }] } },
  roles: { civilian: { needs: 'sing' }, idler: { needs: 'sing' } },
};

inTown(
  'an edit is taken up, and a fault is shown while the old content runs on',
  square,
  async ({ page, ask, write, press, shows, lacks }) => {
    assert.equal(await page.locator('.bubble', { hasText: 'La ' }).count(), 0);
    await write('content.json', singing);
    await shows('.notices', /taken up the edit|Loaded content/);
    await press('4×');
    await shows('.bubble:not(.waiting)', `La ${markup}`);
    // In one call, or a bubble could be gone between being found and being measured.
    const boxes = await page
      .locator('.bubbles')
      .evaluate((all) =>
        [...all.querySelectorAll('.bubble:not(.waiting)')].map((each) =>
          each.getBoundingClientRect().toJSON(),
        ),
      );
    for (const a of boxes)
      assert.equal(
        boxes.filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
          .length,
        1,
      );

    await write('content.json', { needs: { sit: { chance: 2 } } });
    await shows('.fault', /content\.json: .*needs\.sit\.chance/);
    assert.match(JSON.stringify(await ask('person', { name: 'ada' })), /sing /);
    await write('content.json', {});
    await lacks('.fault', 'content.json');
  },
);

inTown(
  'a misspelt kind of place is named, with the nearest that is known',
  square,
  async ({ write, shows, lacks }) => {
    await write('content.json', { objects: { bnech: { offers: 'sit' } } });
    await shows('.warnings li', /content\.json: objects\.bnech.*did you mean "bench"/);
    await write('content.json', { objects: { bench: { offers: 'sit' } } });
    await lacks('.warnings');
  },
);

inTown(
  'a save brings back the hour and the weather, and shows what it has lost',
  square,
  async ({ page, frame, press, shows, lacks, downloaded, drop, write }) => {
    await write('content.json', singing);
    await shows('.notices', /taken up the edit|Loaded content/);
    const save = await downloaded('Save');
    await press('Rain');
    await page.getByLabel('Skip to an hour').selectOption('22:00');
    await shows('header time', /^22:00/);
    assert.equal((await frame()).isRaining, true);
    await drop({ 'noon.save': save });
    await shows('header time', /^12:00/);
    assert.equal((await frame()).isRaining, false);
    await lacks('.warnings');

    await write('content.json', {});
    await press('Dismiss');
    await drop({ 'noon.save': save });
    await shows('.warnings li', /sing.* is gone/);
    await drop({ 'cut.save': save.subarray(0, 500) });
    await shows('.fault', /cut off|damaged/);
  },
);

inTown(
  'places and a schedule are edited and undone, and the download runs alike',
  street,
  async ({ page, press, shows, clickAt, find, look, unfold, ask, until, downloaded, folder }) => {
    const placesNow = async () =>
      (await ask('places')).places.map(({ title, at }) => `${title} ${at.map(Math.round)}`).sort();
    const becomes = (...places) => until(async () => String(await placesNow()) === String(places));
    const own = readFileSync(join(folder, 'scene.json'));
    await press('Edit');
    await page.getByLabel('A kind of place').selectOption('cafe');
    await page.getByLabel('Its name').fill(markup);
    await press('Put it down');
    await clickAt([18, 13]);
    await shows('.edit-panel', '(1 in all)');
    await find('Plough', 'The Plough');
    await press('Move');
    await look();
    await clickAt([45, 13]);
    const edited = [
      `${markup} 18,13`,
      'Mill Bakery 26,17',
      'The Plough 45,13',
      'a house 10,17',
      'a house 50,17',
    ];
    await becomes(...edited);

    await find('h1', 'A house');
    await press('Remove');
    await becomes(...edited.toSpliced(3, 1));
    await press('Edit');
    await press('Undo');
    await becomes(...edited);
    assert.deepEqual(
      (await ask('place', { id: 'h1' })).living.first.map(({ name }) => name),
      ['ann', 'bob'],
    );

    await find('bob', 'Bob Lee');
    await unfold('Change the schedule');
    await page.getByLabel('Hours', { exact: true }).fill('25:61-x');
    await press('Apply');
    await shows('.fault', /hours/);
    await page.getByLabel('Hours', { exact: true }).fill('15:00-16:00');
    await page.getByLabel('Where', { exact: true }).selectOption({ label: markup });
    await press('Apply');
    await shows('.agenda li', `15:00at ${markup}`);

    await press('Edit');
    writeFileSync(join(folder, 'edited.json'), await downloaded('The scene'));
    assert.ok(
      run(folder, 'run', 'edited.json', '--for', '1s', '--explain', 'bob').includes(
        `15:00-16:00  at ${markup}`,
      ),
    );
    writeFileSync(join(folder, 'level.json'), await downloaded('The level alone'));
    assert.match(run(folder, 'run', 'level.json', '--for', '1s'), /1 cafe, 2 home, 1 pub/);
    assert.deepEqual(readFileSync(join(folder, 'scene.json')), own);
    await page.keyboard.press('Control+z');
    await shows('.edit-panel', 'moving The Plough (2 in all)');
    assert.ok((await ask('person', { name: 'bob' })).day.some(({ place }) => place === 'p1'));
  },
);

inTown(
  'the program takes no file but a save',
  street,
  async ({ drop, shows }) => {
    await drop(square);
    await shows('.fault', 'Name other files on the command line');
  },
  { skip: isSite },
);
