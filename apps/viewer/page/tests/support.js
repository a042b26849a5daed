import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';

/** Runs `townsfolk view` on a free port. */
export async function startTown(...args) {
  const child = spawn(process.env.TOWNSFOLK_PROGRAM, ['view', ...args, '--port', '0', '--no-open']);
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  const closed = once(child, 'close');
  let address;
  for await (const line of createInterface(child.stdout)) {
    address = /http:\S+/.exec(line)?.[0];
    if (address) break;
  }
  child.stdout.resume();
  if (!address) throw new Error(`the town did not start: ${errors}`);
  return {
    address,
    async ask(ask, request = {}) {
      const headers = { 'Content-Type': 'application/json' };
      const response = await fetch(`${address}ask`, {
        method: 'POST',
        headers,
        body: JSON.stringify({ ask, ...request }),
      });
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    },
    async stop() {
      child.kill();
      return (await closed)[0];
    },
  };
}

export function startBrowser() {
  return chromium.launch({
    executablePath: execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
    args: [
      '--use-angle=swiftshader',
      '--enable-unsafe-swiftshader',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}

/** `view` is x, y and pixels a metre. `page.troubles` gathers errors, and requests to anywhere but the town. */
export async function openPage(browser, town, view, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 760 }, ...options });
  page.troubles = [];
  page.on('pageerror', (error) => page.troubles.push(error.stack));
  page.on(
    'console',
    (message) => /Content.Security.Policy/.test(message.text()) && page.troubles.push(message.text()),
  );
  page.on('request', (request) => request.url().includes(town.address) || page.troubles.push(request.url()));
  await page.goto(town.address + (view ? `#${view.join()}` : ''));
  await page.locator('header time', { hasText: /\d/ }).waitFor();
  return page;
}

/** Clicks a point of the map while the camera shows `view`. */
export async function clickAt(page, [middleX, middleY, scale], [x, y]) {
  const box = await page.locator('.picture').boundingBox();
  await page.mouse.click(
    box.x + box.width / 2 + (x - middleX) * scale,
    box.y + box.height / 2 - (y - middleY) * scale,
  );
}
