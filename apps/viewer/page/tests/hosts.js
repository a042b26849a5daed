import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { createInterface } from 'node:readline';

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

/** The plainest of servers, with the site under a sub-path. It counts what it sends. */
export async function serveSite() {
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
  const site = { bytes: 0, methods: new Set() };
  const server = createServer(async ({ url, method }, response) => {
    const name = url.startsWith('/a/town/') ? url.slice('/a/town/'.length) || 'index.html' : 'none';
    const body = await readFile(join(process.env.TOWNSFOLK_SITE, name)).catch(() => undefined);
    site.bytes += body?.length ?? 0;
    site.methods.add(method);
    response
      .writeHead(body ? 200 : 404, { 'Content-Type': types[extname(name)] ?? 'application/octet-stream' })
      .end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.address = `http://127.0.0.1:${server.address().port}/a/town/`;
  site.stop = () => server.close().closeAllConnections();
  return site;
}

/** Runs in the page, and lets a test put requests to the worker that has the town. */
export function watchWorkers() {
  const alive = new Set();
  let number = 0;
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      alive.add(this);
    }
    terminate() {
      alive.delete(this);
      super.terminate();
    }
  };
  globalThis.askWorker = (request) =>
    new Promise((resume) => {
      const [[worker], own] = [alive, --number];
      worker.addEventListener(
        'message',
        ({ data }) => data.number === own && resume(JSON.parse(data.answer)),
      );
      worker.postMessage({ number: own, job: 'ask', request });
    });
}
