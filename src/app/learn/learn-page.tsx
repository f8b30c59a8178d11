import './learn.css';
import { Check } from 'lucide-react';
import { lazy } from 'react';
import { titleOfRuleset } from '#games/registry';
import { LESSONS } from '#lessons/shipped-lessons';
import { groupBy } from '#support/lists';
import { CardLinks, PageHeader } from '../parts/page-parts';
import { useFinishedLessons } from './progress';

const LessonPage = lazy(() => import('./lesson-page').then((page) => ({ default: page.LessonPage })));

const FirstGame = lazy(() => import('./first-game').then((page) => ({ default: page.FirstGame })));

const FIRST_DUEL = 'first-duel';

export function LearnPage({ query }: { query: URLSearchParams }) {
  const finished = useFinishedLessons();
  const chosen = query.get('lesson');
  if (chosen === FIRST_DUEL) return <FirstGame ruleset="fc-madness" />;
  if (chosen) return <LessonPage id={chosen} />;
  return (
    <main className="page">
      <PageHeader title="Lessons">
        <p>Each takes a few minutes, and runs on the same table and rules as a real game.</p>
      </PageHeader>
      <CardLinks
        cards={[
          {
            to: { view: 'learn', lesson: FIRST_DUEL },
            title: 'Play your first duel',
            summary:
              'A whole game of FC Madness against a gentle opponent, with a coach. It needs none of the lessons.',
          },
          {
            to: { view: 'chart' },
            title: 'Explore the impulse chart',
            summary: 'Who moves when in FC Madness, beside a live map, with a quiz.',
          },
        ]}
      />
      {groupBy(LESSONS, ({ ruleset }) => ruleset).map((lessons) => (
        <section key={lessons[0]?.ruleset}>
          <h2>{titleOfRuleset(lessons[0]?.ruleset ?? '')}</h2>
          <CardLinks
            cards={lessons.map(({ id, title, summary }, index) => ({
              to: { view: 'learn', lesson: id },
              title: (
                <>
                  {index + 1}. {title}{' '}
                  {finished.includes(id) && <Check role="img" aria-label="finished" color="var(--good)" />}
                </>
              ),
              summary,
            }))}
          />
        </section>
      ))}
    </main>
  );
}
