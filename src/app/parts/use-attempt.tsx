import { type ReactNode, useRef, useState } from 'react';
import { messageOf } from '#support/words';

type Work = () => Promise<string | undefined> | string | undefined;

/** Runs work that may fail, one piece at a time, so that a double click does it once. The node shows what it said, or why it failed. */
export function useAttempt(): [attempt: (work: Work) => Promise<void>, outcome: ReactNode] {
  const [outcome, setOutcome] = useState<{ text: string | undefined; hasFailed: boolean }>();
  const isBusy = useRef(false);
  async function attempt(work: Work) {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      setOutcome({ text: await work(), hasFailed: false });
    } catch (error) {
      setOutcome({ text: messageOf(error), hasFailed: true });
    }
    isBusy.current = false;
  }
  const node = outcome?.text && (
    <p role={outcome.hasFailed ? 'alert' : 'status'} className={outcome.hasFailed ? 'problem' : 'notice'}>
      {outcome.text}
    </p>
  );
  return [attempt, node];
}
