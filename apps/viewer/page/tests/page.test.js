import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { clickAt, openPage, startBrowser, startTown } from './support.js';

const markup = '<img src=x onerror=alert(1)>';
const view = [30, 15, 14];
const scene = {
  content: ['content.json'],
  level: {
    credit: `by ${markup}`,
    areas: [
      {
        outline: [
          [0, 0],
          [60, 0],
          [60, 30],
          [0, 30],
        ],
      },
    ],
    places: [{ id: 'till', name: markup, kind: 'atm', at: [50, 20] }],
  },
  people: [
    { id: 'ada', role: 'civilian', at: [46, 20], needs: { use_atm: 1 } },
    { id: markup, role: 'idler', at: [20, 10] },
    ...Array.from({ length: 12 }, (_, index) => ({
      id: `bystander${index}`,
      role: 'civilian',
      at: [26 + (index % 4), 14 + (index >> 2)],
    })),
  ],
};
const singing = {
  needs: { sing: { alone: true, cooldown: 1, steps: [{ do: 'say', text: `La ${markup}` }] } },
  roles: { civilian: { needs: 'sing' }, idler: { needs: 'sing' } },
};

let browser;
before(async () => (browser = await startBrowser()));
after(() => browser.close());

/** Each test gets a town of its own, a few seconds old and paused. */
function inTown(name, check) {
  test(name, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), 'townsfolk-'));
    const write = (file, content) => writeFileSync(join(folder, file), JSON.stringify(content));
    write('content.json', {});
    write('scene.json', scene);
    const town = await startTown(join(folder, 'scene.json'));
    context.after(async () => {
      await town.stop();
      rmSync(folder, { recursive: true });
    });
    const frame = (more) => town.ask('frame', { low: [-10, -10], high: [70, 40], ...more });
    await town.ask('step');
    while ((await frame()).time < 2) await town.ask('step');
    const page = await openPage(browser, town, view);
    const press = (name) => page.getByRole('button', { name }).first().click();
    const shows = (where, hasText) => page.locator(where, { hasText }).first().waitFor();
    try {
      await check({ page, town, write, frame, press, shows });
      assert.equal(await page.locator('img').count(), 0);
      assert.deepEqual(page.troubles, []);
    } finally {
      await page.close();
    }
  });
}

/** How many pixels of a square of 30 round a point of the map are far from grey. */
async function colouredAround(page, [x, y]) {
  const box = await page.locator('.picture').boundingBox();
  const clip = {
    x: box.x + box.width / 2 + (x - view[0]) * view[2] - 15,
    y: box.y + box.height / 2 - (y - view[1]) * view[2] - 15,
    width: 30,
    height: 30,
  };
  return page.evaluate(
    async (bytes) => {
      const pen = new OffscreenCanvas(30, 30).getContext('2d');
      pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return pen
        .getImageData(0, 0, 30, 30)
        .data.filter((red, at, all) => at % 4 === 0 && all[at + 1] - red > 60).length;
    },
    [...(await page.screenshot({ clip }))],
  );
}

inTown('a person is drawn where she is, and a click tells why', async ({ page, frame, shows }) => {
  const { at } = (await frame({ selected: 'ada' })).selected;
  await shows('.legend', 'civilian');
  assert.ok((await colouredAround(page, at)) > 20);
  assert.equal(await colouredAround(page, [40, 5]), 0);
  await clickAt(page, view, at);
  await shows('.person-panel h2', 'ada');
  await shows('.explanation', /use_atm at .*atm "till".*because the need was at 1/);
});

inTown('a shot makes people flee', async ({ page, press, shows }) => {
  assert.doesNotMatch(await page.locator('.counts').textContent(), /fleeing/);
  await press('Shoot');
  await clickAt(page, view, [28, 15]);
  await press('1×');
  await shows('.counts', /\d fleeing/);
  await press('Log');
  await page.getByLabel('Filter by words').fill('flee');
  await shows('.log li', /bystander\d+ activity started · flee/);
});

inTown(
  'an edit is taken up, and a fault is shown while the old content runs on',
  async ({ page, town, write, press, shows }) => {
    assert.equal(await page.locator('.bubble', { hasText: 'La ' }).count(), 0);
    write('content.json', singing);
    await shows('.notices', 'taken up the edit');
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

    write('content.json', { needs: { sit: { chance: 2 } } });
    await shows('.fault', /content\.json: .*needs\.sit\.chance/);
    assert.match(JSON.stringify(await town.ask('person', { name: 'ada' })), /sing /);
    write('content.json', {});
    await page.locator('.faults .fault').waitFor({ state: 'detached' });
  },
);

inTown('names are text, in the search and in the panels', async ({ page, press, shows }) => {
  await shows('.credit', markup);
  await page.getByLabel('Find a person').fill('<img');
  await page.locator('.results button', { hasText: 'idler' }).click();
  await shows('.person-panel h2', markup);
  await page.getByLabel('Find a person').fill('till');
  await page.keyboard.press('Enter');
  await shows('.place-panel h2', markup);
  await press('1×');
  await shows('.place-panel .slots', 'ada');
});

inTown(
  'the player walks, is greeted, gives a gift and sees who has heard',
  async ({ page, frame, press, shows }) => {
    await press('Walk');
    await clickAt(page, view, [18.5, 9]);
    await press('1×');
    await page.keyboard.down('KeyD');
    while (((await frame()).player?.at[0] ?? 0) < 19.5) await page.waitForTimeout(50);
    await page.keyboard.up('KeyD');
    await page.getByLabel('Find a person').fill('bystander3');
    await page.keyboard.press('Enter');
    await shows('.person-panel h2', 'bystander3');
    await press('Gift');
    await page.locator('.opinions summary', { hasText: 'Stranger' }).click();
    await shows('.opinions li', /got a present/);
    await press('Overlays');
    await page.locator('.stories .yours').first().click();
    await shows('.reading', /^[1-9]\d* of the \d+ in view have heard it/);
    await press('Log');
    await page.getByLabel('Sort of event').selectOption('Speech');
    await shows('.log li', /greeting.* to Stranger/);
  },
);

inTown('a save brings back the hour and the weather', async ({ page, frame, press, shows }) => {
  const [download] = await Promise.all([page.waitForEvent('download'), press('Save')]);
  await press('Rain');
  await page.getByLabel('Skip to an hour').selectOption('22:00');
  await shows('header time', /^22:00/);
  assert.equal((await frame()).isRaining, true);
  await page.locator('input[type=file]').setInputFiles(await download.path());
  await shows('header time', /^12:00/);
  assert.equal((await frame()).isRaining, false);
});

test('the built-in town opens, and the page says when the program has ended', async () => {
  const town = await startTown();
  let page;
  try {
    page = await openPage(browser, town);
    // Whoever is picked may be just going indoors.
    const explanation = page.locator('.explanation', { hasText: 'Doing' });
    for (let tries = 0; tries < 5 && !(await explanation.isVisible()); tries++) {
      if (tries > 0) await page.goto(town.address);
      await page.locator('header time', { hasText: /\d/ }).waitFor();
      await page.getByRole('button', { name: 'Follow someone' }).click();
      await explanation.waitFor({ timeout: 4000 }).catch(() => {});
    }
    assert.ok(await explanation.isVisible());
    assert.deepEqual(page.troubles, []);
  } finally {
    assert.equal(await town.stop(), 0);
  }
  await page.getByText('Is townsfolk view still running?').waitFor();
});
