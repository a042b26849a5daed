// The site's town in Chromium against the same in the program, by turns.
import { setTimeout } from 'node:timers/promises';
import { startBrowser } from './browsers.js';
import { serveSite, startTown, watchWorkers } from './hosts.js';

const [browser, site, program] = await Promise.all([
  startBrowser(),
  serveSite(),
  startTown('--people', '2000'),
]);
await program.ask('step');
const page = await browser.newPage({ viewport: { width: 320, height: 200 } });
await page.addInitScript(watchWorkers);
await page.goto(site.address);
await page.locator('header time', { hasText: /\d/ }).waitFor({ timeout: 120_000 });
// Drawing in software would take the second core, and some of the first.
await page.evaluate(() => (globalThis.requestAnimationFrame = () => 0));
const inSite = (ask, request) => page.evaluate((all) => globalThis.askWorker(all), { ask, ...request });
const nothing = { low: [-900, -900], high: [-800, -800] };

/** Milliseconds a tick, with all that the viewer does for each. */
async function timed(ask) {
  await ask('speed', { times: 1000 });
  const [start, before] = [performance.now(), await ask('frame', nothing)];
  await setTimeout(1500);
  const [after, end] = [await ask('frame', nothing), performance.now()];
  await ask('step');
  return (end - start) / (30 * (after.time - before.time));
}

const ratios = [];
await inSite('step');
for (let round = 0; round < 7; round++) {
  // Both are at 17:00 of the same day, when most are out.
  for (const ask of [program.ask, inSite])
    await ask('skip', { hours: (41 - (((await ask('frame', nothing)).townTime / 3600) % 24)) % 24 });
  const [native, web] = [await timed(program.ask), await timed(inSite)];
  ratios.push(web / native);
}
const { outdoors } = await inSite('frame', nothing);
const sizeOf = async (box) => JSON.stringify(await inSite('frame', box)).length;
console.log(
  `With ${outdoors} outdoors, a tick in the site takes ${ratios.sort((a, b) => a - b)[3].toFixed(2)} times the program's (target: at most 3).`,
);
console.log(
  `A frame is ${await sizeOf(nothing)} bytes for an empty view, and ${await sizeOf({ low: [0, 0], high: [200, 200] })} for 200 m square.`,
);
await Promise.all([browser.close(), site.stop(), program.stop()]);
