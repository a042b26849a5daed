import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { rectangle, square } from './scenes.js';
import { inTown, isSite } from './support.js';

const isBlue = ([red, , blue]) => blue - red > 40;

const storeys = {
  'scene.json': {
    level: {
      areas: [
        { outline: rectangle(10, 5, 50, 25, 0) },
        { outline: rectangle(30, 5, 50, 25, 4), kind: 'park' },
      ],
    },
    people: [
      { id: 'low', role: 'idler', at: [40, 15, 0] },
      { id: 'high', role: 'idler', at: [40, 15, 4] },
    ],
  },
};

inTown(
  'a floor is chosen, and the navmesh is drawn on it',
  storeys,
  async ({ page, press, shows, clickAt, look, colourAt, until }) => {
    for (const [floor, who] of [
      ['At 4 m', 'high'],
      ['At 0 m', 'low'],
    ]) {
      await page.getByLabel('Floor').selectOption(floor);
      await look();
      await clickAt([40, 15]);
      await shows('.person-panel h2', who);
    }
    await look();
    assert.ok(!isBlue(await colourAt([20, 10])));
    await press('Overlays');
    await page.getByLabel('Show the navmesh').check();
    await until(async () => isBlue(await colourAt([20, 10])));
    await page.getByLabel('Floor').selectOption('At 4 m');
    await until(async () => !isBlue(await colourAt([20, 10])) && isBlue(await colourAt([45, 10])));
  },
);

const node = (id, east, north) => `<node id="${id}" lat="${north / 111_000}" lon="${east / 111_000}"/>`;
const way = (id, nodes, tags) =>
  `<way id="${id}">${nodes.map((ref) => `<nd ref="${ref}"/>`).join('')}${Object.entries(tags)
    .map(([k, v]) => `<tag k="${k}" v="${v}"/>`)
    .join('')}</way>`;
const lakeside = {
  'lake.osm': `<osm version="0.6">${[
    [-60, -30],
    [60, -30],
    [20, 10],
    [40, 10],
    [40, 30],
    [20, 30],
    [0, 15],
    [60, 15],
  ]
    .map((at, index) => node(index + 1, ...at))
    .join('')}
    ${way(1, [1, 2, 8, 7], { highway: 'footway', name: 'Lake Walk' })}${way(2, [3, 4, 5, 6, 3], { natural: 'water' })}</osm>`,
};

inTown('a map has its water and its street names', lakeside, async ({ page, colourAt, until, press }) => {
  // The map's own middle is beside the lake, which is 20 m square.
  await page.evaluate(() => (location.hash = '#-10,-3,12'));
  await until(async () => isBlue(await colourAt([30, 15])));
  assert.ok(!isBlue(await colourAt([15, 20])));
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      document.body.dataset.written += text;
      fillText.call(this, text, ...rest);
    };
  });
  await press('The whole town');
  await page.locator('body[data-written*="Lake Walk"]').waitFor();
});

const village = Object.fromEntries(
  ['village.json', 'village.tmx', 'village.tsx', 'village.png'].map((name) => [
    name,
    readFileSync(new URL(`../../../../examples/village/${name}`, import.meta.url)),
  ]),
);

inTown("a Tiled map has its tiles' pictures", village, async ({ page, colourAt, until, lacks }) => {
  await lacks('.warnings');
  // A red roof is put in the middle of the view.
  await page.evaluate(() => (location.hash = '#9,-6,12'));
  await until(() => colourAt([30, 15]).then(([red, green]) => red - green > 50));
});

inTown(
  'nobody is drawn before the ground is, and a long wait shows progress',
  square,
  async ({ page, frame, colourAt, shows, lacks, until }) => {
    const { at } = (await frame({ selected: 'ada' })).selected;
    const isDrawn = () => colourAt(at).then(([red, green]) => green - red > 50);
    let release;
    const held = new Promise((resume) => (release = resume));
    await page.route('**/ask', async (route) => {
      if (route.request().postDataJSON().ask === 'map') await held;
      await route.continue();
    });
    await page.reload();
    await shows('.progress', 'Drawing the ground');
    assert.deepEqual(await colourAt(at), await colourAt([40, 5]));
    assert.equal(await page.locator('header time').textContent(), '');
    release();
    await until(isDrawn);
    await lacks('.progress');
  },
  { skip: isSite },
);
