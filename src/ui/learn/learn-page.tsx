import './learn.css';
import { Check } from 'lucide-react';
import { lazy } from 'react';
import { groupBy } from '../../engine/lists';
import { titleOfRuleset } from '../../games/registry';
import { LESSONS } from '../../lessons/shipped-lessons';
import { addressOf } from '../address';
import { useFinishedLessons } from './progress';

const LessonPage = lazy(() => import('./lesson-page').then((page) => ({ default: page.LessonPage })));

export function LearnPage({ query }: { query: URLSearchParams }) {
  const finished = useFinishedLessons();
  const chosen = query.get('lesson');
  if (chosen) return <LessonPage id={chosen} />;
  return (
    <main className="page">
      <header>
        <a href={addressOf()}>← Holotable</a>
        <h1>Lessons</h1>
        <p>Each takes a few minutes, and runs on the same table and rules as a real game.</p>
      </header>
      {groupBy(LESSONS, ({ ruleset }) => ruleset).map((lessons) => (
        <section key={lessons[0]?.ruleset}>
          <h2>{titleOfRuleset(lessons[0]?.ruleset ?? '')}</h2>
          <ol className="scenarios">
            {lessons.map(({ id, title, summary }, index) => (
              <li key={id}>
                <a href={addressOf({ view: 'learn', lesson: id })}>
                  <strong className="row">
                    {index + 1}. {title}{' '}
                    {finished.includes(id) && <Check role="img" aria-label="finished" color="var(--good)" />}
                  </strong>
                  <span>{summary}</span>
                </a>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </main>
  );
}
