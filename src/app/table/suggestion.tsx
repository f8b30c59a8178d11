import { Lightbulb } from 'lucide-react';
import { useState } from 'react';
import { Button } from 'react-aria-components';
import type { Advice } from '#engine/captain';
import type { Decision } from '#engine/contract';
import { useTable } from './table-context';

interface Props {
  decision: Decision;
  /** The captain reasons from the seat's secrets, so its words show only where those do. */
  mayShow: boolean;
  submit(answer: unknown): void;
}

export function Suggestion({ decision, mayShow, submit }: Props) {
  const { host } = useTable();
  const [advice, setAdvice] = useState<Advice>();
  if (!advice) {
    return (
      <Button className="chip suggest" aria-label="Suggest a move" onPress={() => setAdvice(host.adviceOn(decision))}>
        <Lightbulb size={13} /> Suggest
      </Button>
    );
  }
  return (
    <div className="suggestion" role="status">
      {mayShow ? advice.reason : 'Hold the peek key to read the captain’s advice.'}
      <Button className="chip" onPress={() => submit(advice.answer)}>
        Do that
      </Button>
    </div>
  );
}
