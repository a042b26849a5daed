// The other side is apps/viewer/town/site_town.hpp.
import { Folder, type FileSystem } from './folder';
import type { Job, Reply } from './messages';

interface Library {
  FS: FileSystem;
  UTF8ToString(address: number): string;
  stringToNewUTF8(text: string): number;
  _town_call(address: number): number;
  _free(address: number): void;
}

let library: Library;
let folder: Folder;
let isRunning = false;

function call(request: object): string {
  const address = library.stringToNewUTF8(JSON.stringify(request));
  const answer = library.UTF8ToString(library._town_call(address));
  library._free(address);
  return answer;
}

const fail = (error: unknown, number = 0): void =>
  postMessage({ number, failure: String(error) } satisfies Reply);

function runInRealTime(): void {
  // A message is not put off by 4 ms, as a timer is.
  const { port1, port2 } = new MessageChannel();
  let last = performance.now();
  const run = (): void => {
    const seconds = (performance.now() - last) / 1000;
    last += seconds * 1000;
    try {
      if (call({ ask: 'run', seconds }).includes('true')) port2.postMessage(0);
      else setTimeout(run, 8);
    } catch (error) {
      fail(error);
    }
  };
  port1.onmessage = run;
  isRunning = true;
  run();
}

async function start(module: WebAssembly.Module, glue: string): Promise<void> {
  const { default: create } = (await import(/* @vite-ignore */ glue)) as {
    default: (options: object) => Promise<Library>;
  };
  library = await create({
    instantiateWasm: (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => {
      WebAssembly.instantiate(module, imports).then(done, fail);
    },
  });
  folder = new Folder(library.FS);
}

async function perform(job: Job): Promise<string | Blob> {
  switch (job.job) {
    case 'start':
      await start(job.module, job.glue);
      return '{}';
    case 'ask':
      return call(job.request);
    case 'save': {
      const file = '/town.save';
      const answer = call({ ask: 'save', file });
      if (answer !== '{}') return answer;
      const save = new Blob([library.FS.readFile(file)]);
      library.FS.unlink(file);
      return save;
    }
    case 'drop': {
      const dropped = new Map<string, Uint8Array>();
      for (const { path, file } of job.files) dropped.set(path, new Uint8Array(await file.arrayBuffer()));
      const putBack = folder.add(dropped);
      const answer = call({ ask: 'drop', files: [...dropped.keys()], people: job.people });
      if (answer.startsWith('{"error"')) putBack();
      else if (answer.includes('true') && !isRunning) runInRealTime();
      return answer;
    }
  }
}

addEventListener('message', ({ data }: MessageEvent<Job & { number: number }>) => {
  perform(data).then(
    (answer) => postMessage({ number: data.number, answer } satisfies Reply),
    (error: unknown) => fail(error, data.number),
  );
});
