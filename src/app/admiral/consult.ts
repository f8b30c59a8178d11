import type { Consult } from '#engine/counsel';

let thinker: Promise<Consult> | undefined;

/** The admiral thinks in a worker, which starts when it is first consulted. */
export const consult: Consult = async (briefing) => {
  thinker ??= import('./start-worker').then(({ startWorker }) => startWorker());
  return (await thinker)(briefing);
};
