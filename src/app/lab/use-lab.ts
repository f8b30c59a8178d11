import { useEffect, useState } from 'react';
import { type Done, type Hand, type Job, playBatch } from '#simulation/batch';
import type { Outcome } from '#simulation/outcome';
import { clamp, sequence } from '#support/lists';
import { messageOf } from '#support/words';

const MOST_WORKERS = 8;

export interface Experiment {
  job: Job;
  games: number;
}

function handOf(worker: Worker): Hand {
  return (job) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Done>) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message || 'A worker could not be started.'));
      worker.postMessage(job);
    });
}

/** Plays an experiment's games on workers. The outcomes are those of the `latest` one, and stopping keeps them. */
export function useLab() {
  const [running, setRunning] = useState<Experiment>();
  const [latest, setLatest] = useState<Experiment>();
  const [outcomes, setOutcomes] = useState<readonly Outcome[]>([]);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    if (!running) return;
    const workers = sequence(clamp(navigator.hardwareConcurrency, 1, MOST_WORKERS)).map(
      () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
    );
    playBatch(workers.map(handOf), running.job, running.games, ({ outcome }) =>
      setOutcomes((others) => [...others, outcome]),
    )
      .catch((error) => setProblem(messageOf(error)))
      .finally(() => setRunning(undefined));
    return () => {
      for (const worker of workers) worker.terminate();
    };
  }, [running]);

  function start(experiment: Experiment) {
    setOutcomes([]);
    setProblem(undefined);
    setLatest(experiment);
    setRunning(experiment);
  }
  return { running, latest, outcomes, problem, start, stop: () => setRunning(undefined) };
}
