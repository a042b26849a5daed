import { Refusal, type Town } from './town';

async function post(path: string, body: string | Blob): Promise<Response> {
  const type = typeof body === 'string' ? 'application/json' : 'application/octet-stream';
  const response = await fetch(path, { method: 'POST', headers: { 'Content-Type': type }, body });
  if (!response.ok) throw new Refusal(((await response.json()) as { error: string }).error);
  return response;
}

/** The town in the program that served the page. */
export const httpTown: Town = {
  start: () => Promise.resolve(),
  ask: async (ask, request) => (await post('ask', JSON.stringify({ ask, ...request }))).json() as never,
  async tell(ask, request) {
    await (await post('ask', JSON.stringify({ ask, ...request }))).text();
  },
  save: async () => (await post('save', '{}')).blob(),
  async take([first, ...others]) {
    if (
      !first ||
      others.length > 0 ||
      !(first.path.endsWith('.save') || (await first.file.slice(0, 9).text()) === 'TOWNSFOLK')
    )
      throw new Refusal(
        'Only a save can be loaded here. Name other files on the command line of townsfolk view.',
      );
    await (await post('load', first.file)).text();
  },
  examples: {},
  help: {
    files: 'Save a content or scene file that you named, and the town takes it up.',
    silence: 'The town does not answer. Is townsfolk view still running?',
  },
};
