import { Refusal, type Town } from './town';

async function post(path: string, body: string | Blob): Promise<Response> {
  const type = typeof body === 'string' ? 'application/json' : 'application/octet-stream';
  const response = await fetch(path, { method: 'POST', headers: { 'Content-Type': type }, body });
  if (!response.ok) throw new Refusal(((await response.json()) as { error: string }).error);
  return response;
}

/** The town in the program that served the page. */
export const httpTown: Town = {
  ask: async (ask, request) => (await post('ask', JSON.stringify({ ask, ...request }))).json() as never,
  async tell(ask, request) {
    await (await post('ask', JSON.stringify({ ask, ...request }))).text();
  },
  save: async () => (await post('save', '{}')).blob(),
  async load(save) {
    await (await post('load', save)).text();
  },
};
