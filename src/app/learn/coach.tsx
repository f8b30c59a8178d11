import { useSelector } from '@xstate/react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from 'react-aria-components';
import { Action } from '#kit/ui/panel/panel.tsx';
import { Explained } from '#kit/ui/terms/terms.tsx';
import { isTask, type Prediction, type Task } from '#lessons/lesson';
import type { LessonHost, Verdict } from '#lessons/lesson-host';
import { LESSONS } from '#lessons/shipped-lessons';
import { addressOf, goTo } from '../address';
import { useTable } from '../table/table-context';
import { markFinished } from './progress';

function Feedback({ verdict }: { verdict: Verdict }) {
  return (
    <p role="status" className={verdict.status}>
      {verdict.status !== 'trying' && `${verdict.status === 'done' ? '✓' : '✗'} ${verdict.text}`}
    </p>
  );
}

function PredictionStep({ step, next }: { step: Prediction; next: ReactNode }) {
  const [chosen, setChosen] = useState<Prediction['choices'][number]>();
  return (
    <>
      <p>
        <Explained>{step.ask}</Explained>
      </p>
      <div className="panel-actions">
        {step.choices.map((choice) => (
          <Button
            key={choice.text}
            className="button"
            aria-pressed={choice === chosen}
            onPress={() => setChosen(choice)}
          >
            {choice.text}
          </Button>
        ))}
      </div>
      <Feedback
        verdict={chosen ? { status: chosen.right ? 'done' : 'wrong', text: chosen.because } : { status: 'trying' }}
      />
      {chosen?.right && next}
    </>
  );
}

function TaskStep({
  step,
  verdict,
  next,
  onRetry,
}: {
  step: Task;
  verdict: Verdict;
  next: ReactNode;
  onRetry(): void;
}) {
  return (
    <>
      <p>
        <Explained>{step.do}</Explained>
      </p>
      <Feedback verdict={verdict} />
      {verdict.status !== 'done' && step.hint && (
        <details>
          <summary>Hint</summary>
          <Explained>{step.hint}</Explained>
        </details>
      )}
      {verdict.status === 'done' && next}
      {verdict.status === 'wrong' && (
        <Action primary onPress={onRetry}>
          Try again
        </Action>
      )}
    </>
  );
}

/** It appears once the last step is done, which is when the lesson is finished, however the learner then leaves. */
function Finish({ lesson, label, onPress }: { lesson: string; label: string; onPress(): void }) {
  useEffect(() => markFinished(lesson), [lesson]);
  return (
    <Action primary onPress={onPress}>
      {label}
    </Action>
  );
}

export function Coach({ host, onRetry }: { host: LessonHost; onRetry(): void }) {
  const { actor } = useTable();
  const { lesson } = host;
  const [stepIndex, setStepIndex] = useState(host.stepIndex);
  // The verdict waits for the picture, so that it does not give the outcome away.
  const isHeld = useSelector(actor, (state) => state.matches({ play: 'held' }));
  const following = LESSONS[LESSONS.indexOf(lesson) + 1];
  const nextLesson = following?.ruleset === lesson.ruleset ? following : undefined;

  function goOn() {
    if (host.isLastStep) return goTo({ view: 'learn', ...(nextLesson && { lesson: nextLesson.id }) });
    host.nextStep();
    setStepIndex(host.stepIndex);
    actor.send({ type: 'GO_ON' });
  }
  const lastLabel = nextLesson ? `Next lesson: ${nextLesson.title}` : 'Finish';
  const next = host.isLastStep ? (
    <Finish lesson={lesson.id} label={lastLabel} onPress={goOn} />
  ) : (
    <Action primary onPress={goOn}>
      Next
    </Action>
  );

  const { step } = host;
  return (
    <section className="coach" aria-label="Lesson" data-held={isHeld || undefined}>
      <header className="row">
        <h2>{lesson.title}</h2>
        <span className="quiet">
          {stepIndex + 1} of {lesson.steps.length} · <a href={addressOf({ view: 'learn' })}>All lessons</a>
        </span>
      </header>
      <div key={stepIndex} aria-live="polite">
        {isTask(step) ? (
          <TaskStep step={step} verdict={isHeld ? host.verdict : { status: 'trying' }} next={next} onRetry={onRetry} />
        ) : (
          <PredictionStep step={step} next={next} />
        )}
      </div>
    </section>
  );
}
