import { wrap } from 'comlink';
import type { Consult } from '#engine/counsel';

export function startWorker(): Consult {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<Consult>(worker);
  const failure = new Promise<never>((_resolve, reject) => {
    worker.onerror = () => reject(new Error('The admiral could not be started. Reload the page, or seat the captain.'));
  });
  return (briefing) => Promise.race([failure, remote(briefing)]);
}
