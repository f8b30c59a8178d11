import { once } from 'node:events';
import { parentPort, Worker } from 'node:worker_threads';
import { type Done, type Hand, type Job, makeHand } from '#simulation/batch';
import { inPackage } from './sources';

/** A thread runs the command line's own file, which then serves instead of reading arguments. */
export function startThread(): { hand: Hand; stop(): Promise<unknown> } {
  const worker = new Worker(inPackage('dist/cli/main.js'));
  return {
    async hand(job) {
      worker.postMessage(job);
      return (await once(worker, 'message'))[0] as Done;
    },
    stop: () => worker.terminate(),
  };
}

export function serveAsThread(): void {
  const hand = makeHand();
  parentPort?.on('message', async (job: Job) => parentPort?.postMessage(await hand(job)));
}
