import { useEffect, useState } from 'react';
import { Button } from 'react-aria-components';
import { Random } from '#engine/random';
import type { Flight } from '#games/fc-madness/demonstration/flight';
import { type QuizQuestion, quizOf } from '#games/fc-madness/demonstration/quiz';
import { useKeyOnce } from '#kit/ui/input/keys';
import { Action } from '#kit/ui/panel/panel.tsx';

/** An answer takes about this long to play out, unless that would make an impulse longer than the slowest. */
const PLAY_OUT_MS = { whole: 7000, slowestImpulse: 700 };

interface QuestionProps {
  question: QuizQuestion;
  onClock(clock: number): void;
  onNext(wasRight: boolean): void;
}

function Question({ question, onClock, onNext }: QuestionProps) {
  const { ask, hint, choices, answer, because, from, to } = question;
  const [chosen, setChosen] = useState<string>();
  const isAnswered = chosen !== undefined;
  useKeyOnce(
    choices.map((_, index) => index + 1).join(', '),
    ({ key }) => setChosen(choices[Number(key) - 1]),
    !isAnswered,
  );

  useEffect(() => {
    let clock = from;
    onClock(clock);
    if (!isAnswered) return;
    const pace = Math.min(PLAY_OUT_MS.slowestImpulse, PLAY_OUT_MS.whole / (to - from));
    const timer = setInterval(() => (clock < to ? onClock(++clock) : clearInterval(timer)), pace);
    return () => clearInterval(timer);
  }, [isAnswered, from, to, onClock]);

  return (
    <>
      <h2>{ask}</h2>
      <div className="choices">
        {choices.map((choice, index) => (
          <Button
            key={choice}
            className="button"
            data-verdict={isAnswered ? (choice === answer ? 'right' : choice === chosen && 'wrong') : undefined}
            onPress={() => setChosen(chosen ?? choice)}
          >
            <kbd aria-hidden>{index + 1}</kbd> {choice}
          </Button>
        ))}
      </div>
      <p role="status">{isAnswered ? `${chosen === answer ? '✓ Right.' : '✗ No.'} ${because}` : hint}</p>
      {isAnswered && (
        <Action primary onPress={() => onNext(chosen === answer)}>
          Next
        </Action>
      )}
    </>
  );
}

/** Asks a class about the set-up, and plays each answer out on the chart and the map. */
export function Quiz({ flights, onClock }: { flights: readonly Flight[]; onClock(clock: number): void }) {
  const newRound = () => ({ questions: quizOf(flights, Random.fresh()), results: [] as boolean[] });
  const [{ questions, results }, setRound] = useState(newRound);
  const question = questions[results.length];
  return (
    <section className="quiz" aria-label="Class quiz">
      {question ? (
        <>
          <p className="quiet">
            Question {results.length + 1} of {questions.length}
          </p>
          <Question
            key={results.length}
            question={question}
            onClock={onClock}
            onNext={(wasRight) => setRound({ questions, results: [...results, wasRight] })}
          />
        </>
      ) : (
        <>
          <h2>
            {results.filter(Boolean).length} of {questions.length} right
          </h2>
          <Action primary onPress={() => setRound(newRound())}>
            Ask new questions
          </Action>
        </>
      )}
    </section>
  );
}
