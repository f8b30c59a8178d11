import { useState } from 'react';
import { LessonSitting } from '../../lessons/lesson-sitting';
import { beginLesson, lessonWithId } from '../../lessons/shipped-lessons';
import { loadGameUi } from '../load-game-ui';
import { TableHost } from '../table/table-host';
import { useLoaded } from '../use-loaded';
import { Coach } from './coach';

export function LessonPage({ id }: { id: string }) {
  const loaded = useLoaded(async () => {
    const lesson = lessonWithId(id);
    const [{ game, match }, ui] = await Promise.all([beginLesson(lesson), loadGameUi(lesson.ruleset)]);
    return { game, ui, sitting: new LessonSitting(lesson, match, game.orders) };
  });
  const [retries, setRetries] = useState<LessonSitting[]>([]);
  if (!loaded) return null;

  const sitting = retries.at(-1) ?? loaded.sitting;
  const coach = <Coach sitting={sitting} onRetry={() => setRetries([...retries, sitting.retried()])} />;
  return <TableHost key={retries.length} game={loaded.game} ui={loaded.ui} sitting={sitting} coach={coach} />;
}
