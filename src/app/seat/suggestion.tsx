import { Lightbulb } from 'lucide-react';
import { useState } from 'react';
import { Button } from 'react-aria-components';
import type { Advice } from '#engine/captain';

interface Props {
  advise(): Advice;
  /** The captain reasons from the seat's secrets, so its words show only where those do. */
  mayShow: boolean;
  submit(answer: unknown): void;
}

export function Suggestion({ advise, mayShow, submit }: Props) {
  const [advice, setAdvice] = useState<Advice>();
  if (!advice) {
    return (
      <Button className="chip suggest" aria-label="Suggest a move" onPress={() => setAdvice(advise())}>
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
