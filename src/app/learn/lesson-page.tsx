import { useState } from 'react';
import { LessonHost } from '#lessons/lesson-host';
import { beginLesson, lessonWithId } from '#lessons/shipped-lessons';
import { loadGameUi } from '../load-game-ui';
import { useLoaded } from '../parts/use-loaded';
import { TableView } from '../table/table-view';
import { Coach } from './coach';

export function LessonPage({ id }: { id: string }) {
  const loaded = useLoaded(async () => {
    const lesson = lessonWithId(id);
    const [{ game, match }, ui] = await Promise.all([beginLesson(lesson), loadGameUi(lesson.ruleset)]);
    return { game, ui, host: new LessonHost(lesson, match, game.standingOrders) };
  });
  const [retries, setRetries] = useState<LessonHost[]>([]);
  if (!loaded) return null;

  const host = retries.at(-1) ?? loaded.host;
  const coach = <Coach host={host} onRetry={() => setRetries([...retries, host.retried()])} />;
  return <TableView key={retries.length} game={loaded.game} ui={loaded.ui} host={host} coach={coach} />;
}
