import './learn.css';
import { useEffect, useMemo, useState } from 'react';
import type { Decision, View } from '#engine/contract';
import { isDiceDecision } from '#engine/dice-question';
import type { Coaching, Tip } from '#kit/coaching';
import type { GameModule } from '#kit/game-module';
import { Explained } from '#kit/ui/terms/terms.tsx';
import { loadCoaching } from '#lessons/first-game';
import { addressOf } from '../address';
import { useTable } from '../table/table-context';
import { useScreen } from '../table/use-screen';

function TipCard({ tip: { topic, explanation, advice } }: { tip: Tip }) {
  const { host } = useTable();
  const [isNew] = useState(() => !host.state.coached?.explained.includes(topic));
  // It counts as explained once the choice is made, so a reload meanwhile still shows it.
  useEffect(() => {
    const asked = host.match.history.entries.length;
    return () => {
      if (isNew && host.match.history.entries.length > asked)
        host.update({ coached: { explained: [...(host.state.coached?.explained ?? []), topic] } });
    };
  }, [host, isNew, topic]);
  return (
    <div>
      <details open={isNew}>
        <summary>
          <h2>{topic}</h2>
        </summary>
        <Explained>{explanation}</Explained>
      </details>
      <p className="advice">
        <Explained>{advice}</Explained>
      </p>
    </div>
  );
}

function Advice({ coaching, view, decision }: { coaching: Coaching; view: View; decision: Decision }) {
  const tip = useMemo(() => coaching.tip(view, decision), [coaching, view, decision]);
  return tip && <TipCard key={tip.topic} tip={tip} />;
}

function Review({ coaching }: { coaching: Coaching }) {
  const { match, screenViewer } = useTable().host;
  const [lines] = useState(() =>
    coaching.review(
      match.seenEvents(screenViewer).filter(({ entry }) => !match.history.undoOf(entry)),
      match.open,
    ),
  );
  return (
    <div>
      <h2>What decided it</h2>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <p>
        <a href={addressOf({ view: 'learn' })}>Go on to the lessons</a>
      </p>
    </div>
  );
}

function FirstGameCoach({ coaching }: { coaching: Coaching }) {
  const { view, front } = useScreen();
  const decision = front?.decision.seat === coaching.learner && !isDiceDecision(front.decision) && front.decision;
  return (
    <section className="coach first-game" aria-label="Coach" aria-live="polite">
      {view.open.result && <Review coaching={coaching} />}
      {decision && <Advice key={front.question} coaching={coaching} view={view} decision={decision} />}
    </section>
  );
}

/** What a coached game adds to the table. */
export async function coachingOf({ ruleset }: GameModule) {
  const coaching = await loadCoaching(ruleset.id);
  return coaching && { opponent: coaching.opponent, coach: <FirstGameCoach coaching={coaching} /> };
}
