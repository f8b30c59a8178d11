import '../no-eval';
import { type Job, makeHand } from '#simulation/batch';

const hand = makeHand();

self.onmessage = ({ data }: MessageEvent<Job>) => {
  hand(data).then((done) => self.postMessage(done), reportError);
};
