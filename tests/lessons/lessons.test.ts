import { describe, expect, test } from 'vitest';
import { isTask } from '../../src/lessons/lesson';
import { LessonSitting } from '../../src/lessons/lesson-sitting';
import { matches } from '../../src/lessons/pattern';
import { beginLesson, LESSONS } from '../../src/lessons/shipped-lessons';

/** Plays the moves in order whenever one fits what the learner is asked, and defaults otherwise. */
function attempt(sitting, moves) {
  const left = [...moves];
  while (!sitting.isHeld) {
    const automatic = sitting.automaticInput();
    const [decision] = sitting.match.decisions;
    const move = !automatic && sitting.scripted(left.slice(0, 1), decision) && left.shift();
    const answer = move ? move.answer : sitting.match.question.suggest(sitting.match.viewAt(decision.seat), decision);
    const orders = move ? { ...sitting.ordersOf(decision.seat), ...move.orders } : undefined;
    sitting.submit(automatic ?? sitting.match.submission(decision.seat, answer), orders);
  }
  expect(left).toEqual([]);
  return sitting.verdict;
}

describe.each(LESSONS)('$id', (lesson) => {
  test('each task is completed by its solution, and each wrong try is explained', async () => {
    const { game, match } = await beginLesson(lesson);
    const sitting = new LessonSitting(lesson, match, game.orders);
    for (const step of lesson.steps) {
      if (isTask(step)) {
        expect(sitting.verdict).toEqual({ status: 'trying' });
        for (const { example, because } of step.wrong)
          expect(attempt(sitting.retried(), example)).toEqual({ status: 'wrong', text: because });
        expect(attempt(sitting, step.solution)).toEqual({ status: 'done', text: step.done });
      }
      if (!sitting.isLastStep) sitting.nextStep();
    }
  });

  test('each task that asks something offers a hint', () => {
    expect(lesson.steps.filter((step) => isTask(step) && step.asks.length > 0 && !step.hint)).toEqual([]);
  });
});

test.each([
  [{ a: 1 }, { a: 1, b: 2 }, true],
  [{ a: { b: 1 } }, { a: { b: 2 } }, false],
  [{ a: { atLeast: 2, atMost: 3 } }, { a: 3 }, true],
  [{ a: { atLeast: 2 } }, {}, false],
  [{ a: { not: 1 } }, { a: 1 }, false],
  [{ a: { includes: { b: 1 } } }, { a: [{ b: 0 }, { b: 1 }] }, true],
  [{ a: null }, {}, true],
])('the pattern %j against %j is %s', (pattern, value, outcome) => {
  expect(matches(pattern, value)).toBe(outcome);
});
