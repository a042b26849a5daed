// Run in a project that has the package installed and the Phaser example beside it.

import assert from 'node:assert/strict';
import test from 'node:test';
import { build, preview } from 'vite';
import { launchBrowser } from './browser.js';

test('the Phaser example shows walkers, bubbles, a hazard and a dialogue', async () => {
  await build({ root: 'phaser', logLevel: 'error' });
  const server = await preview({ root: 'phaser', preview: { host: '127.0.0.1', port: 0 } });
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 768, height: 528 } });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    await page.goto(server.resolvedUrls.local[0]);
    const shown = await page.waitForFunction(
      () => {
        const now = JSON.parse(document.querySelector('canvas')?.dataset.shown ?? '{}');
        return now.bubbles > 1 && now;
      },
      null,
      { timeout: 90_000 },
    );
    const { walkers, zones } = await shown.jsonValue();
    assert.ok(walkers >= 15);
    assert.equal(zones, 1);
    const said = page.locator('section p');
    for (let tries = 0; tries < 120 && (await said.count()) === 0; ++tries)
      await page.keyboard.press('Space', { delay: 500 });
    await page.getByRole('button', { name: 'Who are you?' }).click();
    assert.match(await said.textContent(), /^I'm \w+ \w+\./);
    await page.screenshot({ path: process.env.TOWNSFOLK_SCREENSHOT });
    await page.getByRole('button', { name: 'Goodbye.' }).click();
    assert.equal(await said.count(), 0);
    assert.deepEqual(errors, []);
  } finally {
    await browser.close();
    await server.close();
  }
});
