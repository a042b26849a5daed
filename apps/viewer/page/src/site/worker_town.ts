import { Refusal, type Commands, type Dropped, type Progress, type Questions, type Town } from '../town';
import { Engine } from './engine';

const mostBytes = 200_000_000;
const mostFiles = 2000;
const townPeople = 2000;

async function fetched(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} is missing from the site`);
  return response;
}

/** It is gzipped in the file, since a plain server compresses nothing. */
async function compile(progress: Progress): Promise<WebAssembly.Module> {
  const response = await fetched('town.bin');
  const size = Number(response.headers.get('Content-Length'));
  let count = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, next) {
      count += chunk.length;
      progress('Fetching the library…', size > 0 ? Math.min(1, count / size) : undefined);
      next.enqueue(chunk);
    },
  });
  const bytes = response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream('gzip'));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

/** The town in a worker of this page. */
export class WorkerTown implements Town {
  readonly help = {
    files:
      'Drop a level, a Tiled or LDtk map with its tilesets, a mesh, an OpenStreetMap file, content or a save on the page. Nothing leaves your browser.',
    silence: 'The town has stopped. Choose another under Open, or load the page again.',
  };
  readonly examples = {
    'The town': () => this.open([], townPeople),
    'The village': () => this.openExample(['green.json']),
    'A Tiled map': () => this.openExample(['village.json', 'village.tmx', 'village.tsx', 'village.png']),
  };
  private module: WebAssembly.Module | undefined;
  private engine: Engine | undefined;
  private lastOpened = 0;

  async start(progress: Progress): Promise<void> {
    this.module = await compile(progress);
    progress('The town is living its first day…');
    await this.examples['The town']();
  }

  async ask<Name extends keyof Questions>(
    ask: Name,
    request: Questions[Name][0],
  ): Promise<Questions[Name][1]> {
    return (await this.running().run({ job: 'ask', request: { ask, ...request } })) as never;
  }

  async tell<Name extends keyof Commands>(ask: Name, request: Commands[Name]): Promise<void> {
    await this.running().run({ job: 'ask', request: { ask, ...request } });
  }

  async save(): Promise<Blob> {
    return (await this.running().run({ job: 'save' })) as Blob;
  }

  async take(files: Dropped[]): Promise<void> {
    const name = files.toSorted((a, b) => b.file.size - a.file.size)[0]?.path ?? '';
    if (files.length > mostFiles)
      throw new Refusal('That is more than 2,000 files. Drop only those that the level needs.');
    if (files.reduce((sum, { file }) => sum + file.size, 0) > mostBytes)
      throw new Refusal(`${name}: a page takes at most 200 MB at a time; use townsfolk view for it`);
    await this.open(files).catch((error: unknown) => {
      if (error instanceof Refusal) throw error;
      throw new Refusal(`${name}: the page could not open it, perhaps for lack of memory (${String(error)})`);
    });
  }

  private async askToLeave(): Promise<void> {
    const frame = await this.ask('frame', { low: [0, 0], high: [0, 0] }).catch(() => undefined);
    if (frame?.edits.count && !confirm('This town has edits, which will be lost. Open the other?'))
      throw new Refusal('The town is as it was. Edit has downloads that keep your edits.');
  }

  private running(): Engine {
    if (!this.engine) throw new Error('no town is open');
    return this.engine;
  }

  private async openExample(paths: string[]): Promise<void> {
    const fetchOne = async (path: string): Promise<Dropped> => ({
      path,
      file: await (await fetched(`examples/${path}`)).blob(),
    });
    await this.open(await Promise.all(paths.map(fetchOne)));
  }

  /** In a new worker, so that the town runs on meanwhile, and after whatever goes wrong there. */
  private async open(files: Dropped[], people?: number): Promise<void> {
    if (!this.module) throw new Error('the library has not loaded');
    const turn = ++this.lastOpened;
    let spare: Engine | undefined = new Engine();
    try {
      await spare.run({ job: 'start', module: this.module, glue: new URL('town.js', document.baseURI).href });
      const { isOpen } = (await spare.run({ job: 'drop', files, people })) as { isOpen: boolean };
      if (!isOpen) await this.running().run({ job: 'drop', files });
      else if (turn === this.lastOpened) {
        await this.askToLeave();
        [this.engine, spare] = [spare, this.engine];
      }
    } finally {
      spare?.stop('another town has been opened');
    }
  }
}
