// Run in a project that has the package installed.

import assert from 'node:assert/strict';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import test from 'node:test';
import { promisify } from 'node:util';
import * as esbuild from 'esbuild';
import { load, World } from 'townsfolk';
import { build, preview } from 'vite';
import webpack from 'webpack';
import { launchBrowser } from './browser.js';

const game = `import { load, World } from 'townsfolk';
load('nowhere.wasm').catch(() => load()).then(() => {
  const world = World.create({ people: 100 });
  world.step();
  document.title = String(world.hash());
});`;
const page = '<!doctype html><script type="module" src="./main.js"></script>';

/** Each turns `folder` into a site in its `dist`. */
const bundlers = {
  vite: (folder) => build({ root: folder, logLevel: 'error' }),
  async webpack(folder) {
    const output = { path: resolve(folder, 'dist') };
    const made = await promisify(webpack)({
      mode: 'production',
      entry: resolve(folder, 'main.js'),
      output,
      performance: false,
    });
    assert.ok(!made.hasErrors() && !made.hasWarnings(), made.toString());
    writeFileSync(`${folder}/dist/index.html`, page.replace('type="module"', ''));
  },
  async esbuild(folder) {
    const made = await esbuild.build({
      entryPoints: [`${folder}/main.js`],
      bundle: true,
      format: 'esm',
      outdir: `${folder}/dist`,
    });
    assert.deepEqual(made.warnings, []);
    cpSync('node_modules/townsfolk/townsfolk.wasm', `${folder}/dist/townsfolk.wasm`);
    writeFileSync(`${folder}/dist/index.html`, page);
  },
};

for (const [name, bundle] of Object.entries(bundlers)) {
  test(`what ${name} makes runs in a browser, after a load that failed`, async () => {
    const folder = `with-${name}`;
    mkdirSync(folder);
    writeFileSync(`${folder}/main.js`, game);
    writeFileSync(`${folder}/index.html`, page);
    await bundle(folder);
    await load();
    const world = World.create({ people: 100 });
    world.step();
    const server = await preview({ root: folder, appType: 'mpa', preview: { host: '127.0.0.1', port: 0 } });
    const browser = await launchBrowser();
    try {
      const tab = await browser.newPage();
      await tab.goto(server.resolvedUrls.local[0]);
      await tab.waitForFunction(() => document.title !== '');
      assert.equal(await tab.title(), String(world.hash()));
    } finally {
      await browser.close();
      await server.close();
    }
  });
}
