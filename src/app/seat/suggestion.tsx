import { Lightbulb } from 'lucide-react';
import { useState } from 'react';
import { Button } from 'react-aria-components';
import type { Advice } from '#engine/captain';
import type { Counsel } from '#engine/counsel';
import { messageOf } from '#support/words';

interface Props {
  askCaptain(): Advice;
  askAdmiral(): Promise<Counsel>;
  /** They reason from the seat's secrets, so their words show only where those do. */
  mayShow: boolean;
  submit(answer: unknown): void;
}

export function Suggestion({ askCaptain, askAdmiral, mayShow, submit }: Props) {
  const [advice, setAdvice] = useState<Advice & Partial<Counsel>>();
  const [isThinking, setThinking] = useState(false);
  const [problem, setProblem] = useState<string>();
  if (!advice) {
    return (
      <Button className="chip suggest" aria-label="Suggest a move" onPress={() => setAdvice(askCaptain())}>
        <Lightbulb size={13} /> Suggest
      </Button>
    );
  }

  function thinkHarder() {
    setThinking(true);
    askAdmiral()
      .then(setAdvice, (error) => setProblem(messageOf(error)))
      .finally(() => setThinking(false));
  }

  const { answer, reason, intent } = advice;
  const words = (
    <>
      {intent && <strong>Plan: {intent.plan}. </strong>}
      {reason}
      {intent && <span className="quiet"> {intent.why}</span>}
    </>
  );
  return (
    <div className="suggestion" role="status">
      <span>{problem ?? (mayShow ? words : 'Hold the peek key to read the advice.')}</span>
      {!intent && (
        <Button className="chip" isPending={isThinking} onPress={thinkHarder}>
          {isThinking ? 'Thinking…' : 'Ask the admiral'}
        </Button>
      )}
      <Button className="chip" isDisabled={isThinking} onPress={() => submit(answer)}>
        Do that
      </Button>
    </div>
  );
}
