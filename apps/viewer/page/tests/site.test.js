import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { square } from './scenes.js';
import { inTown, isSite, run } from './support.js';

const skip = !isSite && 'it is for the site';
const root = new URL('../../../../', import.meta.url).pathname;

inTown(
  'the first visit is at most 3 MB, opens on a living town, and offers the village',
  {},
  async ({ page, host, press, shows, until }) => {
    console.log(`The first visit is ${host.bytes} bytes as it is stored.`);
    assert.ok(host.bytes <= 3e6);
    await shows('.counts', /[\d,]{3,} outdoors/);
    await press('Follow someone');
    await shows('.sentence', /\w\.$/);
    await page.getByLabel('Another town').selectOption('The village');
    await until(async () => (await page.title()).startsWith('green.json'));
    await press('Edit');
    await until(async () => (await page.getByLabel('Pack').inputValue()) === 'village');
    assert.deepEqual([...host.methods], ['GET']);

    await page.reload();
    await shows('.progress', /Fetching the library|first day/);
    assert.equal(await page.locator('header time').textContent(), '');
  },
  { skip },
);

inTown(
  "a wrong file gets the command line's message, and the town runs on",
  square,
  async ({ page, drop, shows, frame, folder }) => {
    const before = await frame();
    const wrong = {
      'cut.json': '{"paths": [',
      'wide.json': {
        paths: [
          {
            points: [
              [0, 0],
              [9, 0],
            ],
            width: 900,
          },
        ],
      },
      'lonely.tmx': readFileSync(join(root, 'examples/village/village.tmx')),
      'vast.tmj': {
        type: 'map',
        tiledversion: '1.10',
        orientation: 'orthogonal',
        width: 9000,
        height: 9000,
        tilewidth: 8,
        tileheight: 8,
        layers: [],
        tilesets: [],
      },
      'bad.osm': '<osm version="0.6"><node id="1" lat="95" lon="0"/>',
      'bad.osm.gz': Buffer.from([0x1f, 0x8b, 8, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]),
      'flat.obj': 'v 0 0 0\nv 1 0 0\nf 1 2 9\n',
      'roles.json': { roles: { poet: { needs: 'sitt' } } },
      'empty.json': '',
    };
    for (const [name, content] of Object.entries(wrong)) {
      writeFileSync(
        join(folder, name),
        typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
      );
      let message;
      assert.throws(
        () => run(folder, 'run', name),
        ({ stderr }) => Boolean((message = stderr.replace(/^error: /gm, '').trim())),
      );
      await drop({ [name]: content });
      await shows('.messages .fault', name);
      assert.equal(await page.locator('.messages .fault').textContent(), message);
    }
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new ArrayBuffer(201e6)], 'planet.osm.pbf'));
      dispatchEvent(Object.assign(new Event('drop'), { dataTransfer }));
    });
    await shows('.messages .fault', 'planet.osm.pbf: a page takes at most 200 MB');
    assert.deepEqual(await frame(), before);
  },
  { skip },
);

const data = join(root, '../shared/data');
const filesUnder = (path) =>
  statSync(path).isFile()
    ? { [basename(path)]: readFileSync(path) }
    : Object.assign(
        {},
        ...readdirSync(path)
          .filter((name) => !/^licen[cs]e/i.test(name))
          .map((name) => filesUnder(join(path, name))),
      );

inTown(
  'real maps and meshes are dropped, and run',
  square,
  async ({ page, drop, ask, until }) => {
    for (const [path, title] of [
      ['osm/monaco.osm.pbf'],
      ['osm/west-oakland.osm.bz2'],
      ['osm/aberdeen.osm.gz'],
      // Without their folders.
      ['tiled/tuxemon', 'taba_town.tmx'],
      ['tiled/pydew', 'town.tmx'],
      ['meshes/recast/nav_test.obj'],
      ['meshes/three-pathfinding/level.nav.glb'],
    ]) {
      await drop(filesUnder(join(data, path)));
      await until(async () => (await page.title()).startsWith(title ?? basename(path)));
      assert.ok((await ask('frame', { low: [0, 0], high: [0, 0] })).outdoors > 0, path);
    }
  },
  { skip: skip || (!existsSync(data) && 'there is no shared data') },
);
