import { Pause, Play } from 'lucide-react';
import { type RefObject, useEffect, useReducer, useRef, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import { titleOfRuleset } from '#games/registry';
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { useStage } from '../map/use-stage';
import { useLoaded } from '../parts/use-loaded';
import { type Exhibition, openExhibition } from './exhibition';

const PROGRAMME = ['fc-squadron', 'acta-patrol', 'mneme-strike', 'company-objectives'];

function useIsInSight(element: RefObject<HTMLElement | null>): boolean {
  const [isScrolledTo, setScrolledTo] = useState(true);
  const [isTabShown, setTabShown] = useState(!document.hidden);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setScrolledTo(entries.at(-1)?.isIntersecting ?? true));
    const update = () => setTabShown(!document.hidden);
    if (element.current) observer.observe(element.current);
    document.addEventListener('visibilitychange', update);
    return () => {
      observer.disconnect();
      document.removeEventListener('visibilitychange', update);
    };
  }, [element]);
  return isScrolledTo && isTabShown;
}

function Picture({ exhibition, onEnd }: { exhibition: Exhibition; onEnd(): void }) {
  const host = useRef<HTMLDivElement>(null);
  const stage = useStage(host, exhibition.pace.clock);
  const isInSight = useIsInSight(host);
  const [hasBegun, setBegun] = useState(false);
  const [isPaused, setPaused] = useState(false);
  const { showBoundary } = useErrorBoundary();

  useEffect(() => exhibition.pace.setPaused(isPaused || !isInSight), [exhibition, isPaused, isInSight]);
  useEffect(() => {
    if (!stage) return;
    const leaving = new AbortController();
    stage.setTilted(true);
    exhibition
      .play(stage, leaving.signal, () => setBegun(true))
      .then(() => leaving.signal.aborted || onEnd(), showBoundary);
    return () => leaving.abort();
  }, [stage, exhibition, onEnd, showBoundary]);

  return (
    <div className="live-battle" data-begun={hasBegun || undefined}>
      <div ref={host} role="img" aria-label="A battle between two computer captains" />
      <p>
        {titleOfRuleset(exhibition.ruleset)}: {exhibition.title}
        <IconButton
          icon={isPaused ? Play : Pause}
          label={isPaused ? 'Resume the battle' : 'Pause the battle'}
          onPress={() => setPaused(!isPaused)}
        />
      </p>
    </div>
  );
}

function Battle({ scenario, onEnd }: { scenario: string; onEnd(): void }) {
  const exhibition = useLoaded(() => openExhibition(scenario));
  return exhibition && <Picture exhibition={exhibition} onEnd={onEnd} />;
}

/** One real game after another, until the programme is over and the still picture is back. */
export function LiveBattle() {
  const [played, next] = useReducer((count: number) => count + 1, 0);
  const scenario = PROGRAMME[played];
  return scenario && <Battle key={scenario} scenario={scenario} onEnd={next} />;
}
