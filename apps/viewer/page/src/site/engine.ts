import { Refusal } from '../town';
import type { Job, Reply } from './messages';

/** One worker, with one town in it. */
export class Engine {
  private readonly worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private count = 0;
  private failure: string | undefined;

  constructor() {
    this.worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      if (data.failure) this.stop(data.failure);
      this.waiting.get(data.number)?.(data);
      this.waiting.delete(data.number);
    });
    this.worker.addEventListener('error', ({ message }) => this.stop(message || 'its worker did not load'));
  }

  async run(job: Job): Promise<unknown> {
    const { answer, failure } = await new Promise<Reply>((resume) => {
      const number = ++this.count;
      if (this.failure) resume({ number, failure: this.failure });
      else this.waiting.set(number, resume);
      this.worker.postMessage({ number, ...job });
    });
    if (failure) throw new Error(failure);
    const parsed = (typeof answer === 'string' ? JSON.parse(answer) : answer) as { error?: string };
    if (parsed.error) throw new Refusal(parsed.error);
    return parsed;
  }

  stop(failure: string): void {
    this.failure = failure;
    this.worker.terminate();
    for (const [number, resume] of this.waiting) resume({ number, failure });
    this.waiting.clear();
  }
}
