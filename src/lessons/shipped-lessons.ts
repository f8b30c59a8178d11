import { parse } from 'yaml';
import type { Match } from '#engine/match';
import { newMatch } from '#files/new-match';
import { loadGame, RULESET_IDS } from '#games/registry';
import type { GameModule } from '#kit/game-module';
import { type Lesson, lessonSchema } from './lesson';

const texts = import.meta.glob<string>('../../assets/lessons/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const LESSONS: readonly Lesson[] = Object.values(texts)
  .map((text) => lessonSchema.parse(parse(text)))
  .sort(
    (one, other) => RULESET_IDS.indexOf(one.ruleset) - RULESET_IDS.indexOf(other.ruleset) || one.order - other.order,
  );

export function lessonWithId(id: string): Lesson {
  const lesson = LESSONS.find((each) => each.id === id);
  if (lesson) return lesson;
  throw new Error(`There is no lesson "${id}". Choose from: ${LESSONS.map((each) => each.id).join(', ')}.`);
}

export async function beginLesson({
  id,
  title,
  ruleset,
  scenario,
}: Lesson): Promise<{ game: GameModule; match: Match }> {
  const game = await loadGame(ruleset);
  const parsed = game.scenarios.schema.parse({ id, title, ruleset, ...scenario });
  return { game, match: newMatch({ game, scenario: parsed }, { seed: 1 }) };
}
