import { describe, expect, test } from 'vitest';
import { isTask } from '#lessons/lesson';
import { LessonHost } from '#lessons/lesson-host';
import { matches } from '#lessons/pattern';
import { beginLesson, LESSONS, lessonWithId } from '#lessons/shipped-lessons';
import { costOfUndo } from '#machines/table/undoing';

/** Plays the moves in order whenever one fits what the learner is asked, and defaults otherwise. */
function attempt(host, moves) {
  const left = [...moves];
  while (!host.isHeld) {
    const automatic = host.automaticInput();
    const [decision] = host.match.decisions;
    const move = !automatic && host.scripted(left.slice(0, 1), decision) && left.shift();
    const answer = move ? move.answer : host.match.question.suggest(host.match.viewAt(decision.seat), decision);
    const orders = move ? { ...host.ordersOf(decision.seat), ...move.orders } : undefined;
    host.submit(automatic ?? host.match.submission(decision.seat, answer), orders);
  }
  expect(left).toEqual([]);
  return host.verdict;
}

describe.each(LESSONS)('$id', (lesson) => {
  test('each task is completed by its solution, and each wrong try is explained', async () => {
    const { game, match } = await beginLesson(lesson);
    const host = new LessonHost(lesson, match, game.standingOrders);
    for (const step of lesson.steps) {
      if (isTask(step)) {
        expect(host.verdict).toEqual({ status: 'trying' });
        for (const { example, because } of step.wrong)
          expect(attempt(host.retried(), example)).toEqual({ status: 'wrong', text: because });
        expect(attempt(host, step.solution)).toEqual({ status: 'done', text: step.done });
      }
      if (!host.isLastStep) host.nextStep();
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

test('undo takes back an answer of this step, and never one of the step before', async () => {
  const lesson = lessonWithId('fc-turning');
  const { game, match } = await beginLesson(lesson);
  const host = new LessonHost(lesson, match, game.standingOrders);
  for (const { solution } of lesson.steps.slice(1, 3)) {
    host.nextStep();
    expect(costOfUndo(host)).toBeUndefined();
    attempt(host, solution);
    expect(costOfUndo(host)).toBe('');
  }
});
