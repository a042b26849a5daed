// The tests run against TOWNSFOLK_PROGRAM, or with TOWNSFOLK_SITE against that folder. TOWNSFOLK_BROWSER may be firefox.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { startBrowser } from './browsers.js';
import { serveSite, startTown, watchWorkers } from './hosts.js';

export const isSite = Boolean(process.env.TOWNSFOLK_SITE);
export const markup = '<img src=x onerror=alert(1)>';
/** East, north, and pixels a metre. */
const view = [30, 15, 12];

/** In milliseconds. */
const patience = Number(process.env.TOWNSFOLK_PATIENCE ?? 60_000);

let browser;
after(() => browser?.close());

export const run = (folder, ...args) =>
  execFileSync(process.env.TOWNSFOLK_PROGRAM, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });

/** `page.troubles` gathers errors, and requests to anywhere but the host. */
async function newPage(host, options) {
  browser ??= await startBrowser();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  page.setDefaultTimeout(patience);
  page.troubles = [];
  // This is the hash of the empty rule that Playwright adds to a page for a screenshot in Firefox.
  const note = (text) =>
    text.includes('sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA=') || page.troubles.push(text);
  page.on('pageerror', (error) => note(String(error.stack)));
  page.on('console', (message) => /Content.Security.Policy/.test(message.text()) && note(message.text()));
  page.on(
    'request',
    (request) =>
      request.url().includes(host.address) ||
      request.url().startsWith('data:') ||
      page.troubles.push(request.url()),
  );
  await page.addInitScript(watchWorkers);
  return page;
}

function handsOn(page, host) {
  const pixelOf = async ([x, y]) => {
    const box = await page.locator('.picture').boundingBox();
    return [
      box.x + box.width / 2 + (x - view[0]) * view[2],
      box.y + box.height / 2 - (y - view[1]) * view[2],
    ];
  };
  const hands = {
    ask:
      host.ask ?? ((ask, request) => page.evaluate((all) => globalThis.askWorker(all), { ask, ...request })),
    frame: (more) => hands.ask('frame', { low: [-50, -50], high: [150, 150], ...more }),
    press: (name) => page.getByRole('button', { name, exact: true }).first().click(),
    shows: (where, hasText) => page.locator(where, { hasText }).first().waitFor(),
    lacks: (where, hasText) => page.locator(where, { hasText }).first().waitFor({ state: 'hidden' }),
    unfold: (text) => page.getByText(text, { exact: true }).click(),
    clickAt: async (at) => page.mouse.click(...(await pixelOf(at))),
    async until(isSo) {
      for (const end = Date.now() + patience; !(await isSo());) {
        assert.ok(Date.now() < end, `never came about: ${isSo}`);
        await page.waitForTimeout(100);
      }
    },
    async find(text, title) {
      await page.getByLabel('Find a person').fill(text);
      await page.keyboard.press('Enter');
      await hands.shows('.pages h2:visible', title);
    },
    /** Stops following, and puts the camera where `clickAt` and `colourAt` take it to be. */
    async look() {
      await page.mouse.move(300, 300);
      await page.mouse.down();
      await page.mouse.move(320, 300);
      await page.mouse.up();
      await page.evaluate((address) => {
        history.replaceState(null, '', address);
        dispatchEvent(new Event('hashchange'));
      }, `#${view.join()}`);
    },
    /** Red, green and blue. */
    async colourAt(at) {
      const [x, y] = await pixelOf(at);
      return page.evaluate(
        async (bytes) => {
          const pen = new OffscreenCanvas(3, 3).getContext('2d');
          pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
          return [...pen.getImageData(1, 1, 1, 1).data.slice(0, 3)];
        },
        [
          ...(await page.screenshot({
            caret: 'initial',
            clip: { x: Math.round(x) - 1, y: Math.round(y) - 1, width: 3, height: 3 },
          })),
        ],
      );
    },
    /** As files are dragged from the desktop. */
    drop: (files) =>
      page.evaluate(
        (all) => {
          const dataTransfer = new DataTransfer();
          for (const [name, text] of all)
            dataTransfer.items.add(
              new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], name),
            );
          dispatchEvent(Object.assign(new Event('drop'), { dataTransfer }));
        },
        Object.entries(files).map(([name, content]) => [name, bytesOf(content).toString('base64')]),
      ),
    /** The bytes of the file that a button gives. */
    async downloaded(name) {
      // Playwright does not hear of Firefox's downloads, so there the link's own file is read.
      if (process.env.TOWNSFOLK_BROWSER === 'firefox') {
        await page.evaluate(() => {
          globalThis.offered = new Promise((resume) => (URL.createObjectURL = (blob) => (resume(blob), '')));
          HTMLAnchorElement.prototype.click = () => {};
        });
        await hands.press(name);
        return Buffer.from(
          await page.evaluate(async () => [
            ...new Uint8Array(await (await globalThis.offered).arrayBuffer()),
          ]),
        );
      }
      const [download] = await Promise.all([page.waitForEvent('download'), hands.press(name)]);
      return readFileSync(await download.path());
    },
  };
  return hands;
}

const bytesOf = (content) =>
  Buffer.from(typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));

/** Each test gets a town of its own from `files`, of which the first is the scene or the map, paused. With none it is the built-in, running. */
export function inTown(name, files, check, { skip, ...options } = {}) {
  test(name, { skip }, async (context) => {
    const folder = mkdtempSync(join(tmpdir(), 'townsfolk-'));
    for (const [file, content] of Object.entries(files)) writeFileSync(join(folder, file), bytesOf(content));
    const named = Object.keys(files).slice(0, 1);
    const host = await (isSite ? serveSite() : startTown(...named.map((file) => join(folder, file))));
    const page = await newPage(host, options);
    context.after(async () => {
      await page.close();
      await host.stop();
      rmSync(folder, { recursive: true });
    });
    const hands = handsOn(page, host);
    const open = async () => {
      await page.goto(host.address);
      await hands.shows('header time', /\d/);
    };
    if (isSite) await open();
    if (isSite && named.length > 0) {
      await hands.drop(files);
      await hands.shows('.messages', /^Loaded/);
    }
    if (named.length > 0) await hands.ask('step');
    if (!isSite) await open();
    if (named.length > 0) {
      await hands.until(async () => (await page.title()).startsWith(named[0]));
      await hands.look();
    }
    /** As the user would change a file. */
    const write = (file, content) =>
      isSite ? hands.drop({ [file]: content }) : writeFileSync(join(folder, file), bytesOf(content));
    await check({ page, host, folder, write, ...hands });
    assert.equal(await page.locator('img').count(), 0);
    assert.deepEqual(page.troubles, []);
  });
}
