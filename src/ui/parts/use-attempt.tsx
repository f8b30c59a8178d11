import { type ReactNode, useState } from 'react';
import { messageOf } from '../../engine/words';

type Work = () => Promise<string | undefined> | string | undefined;

/** Runs work that may fail. The node shows what it said, or why it failed. */
export function useAttempt(): [attempt: (work: Work) => Promise<void>, outcome: ReactNode] {
  const [outcome, setOutcome] = useState<{ text: string | undefined; hasFailed: boolean }>();
  async function attempt(work: Work) {
    try {
      setOutcome({ text: await work(), hasFailed: false });
    } catch (error) {
      setOutcome({ text: messageOf(error), hasFailed: true });
    }
  }
  const node = outcome?.text && (
    <p role={outcome.hasFailed ? 'alert' : 'status'} className={outcome.hasFailed ? 'problem' : 'notice'}>
      {outcome.text}
    </p>
  );
  return [attempt, node];
}
