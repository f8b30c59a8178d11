import { GraduationCap, Play, StepForward } from 'lucide-react';
import { lazy, Suspense, useEffect, useState } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import icon from '#assets/icon.svg';
import { FIRST_SCENARIOS } from '#games/registry';
import { counted } from '#support/words';
import { addressOf, goTo } from '../address';
import { speedPreference } from '../map/preferences';
import { type Listed, titleOf } from './use-saved-games';

const LiveBattle = lazy(() => import('./live-battle').then((part) => ({ default: part.LiveBattle })));

/** Whoever is only passing through never pays for the live picture. */
const LINGER_MS = 1500;

function useIsWatching(): boolean {
  const [isWatching, setWatching] = useState(false);
  useEffect(() => {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches || speedPreference.get() === 'instant') return;
    const timer = setTimeout(() => setWatching(true), LINGER_MS);
    return () => clearTimeout(timer);
  }, []);
  return isWatching;
}

/** A still battle at once and a live one soon after, behind the quickest ways into a game. */
export function Hero({ still, games }: { still: string | undefined; games: readonly Listed[] }) {
  const isWatching = useIsWatching();
  const latest = games.find(({ over }) => over === false);
  return (
    <header className="hero">
      <div className="battle">
        <img src={still} alt="" />
        {/* If the live picture fails, the still one is enough. */}
        <ErrorBoundary fallback={null}>
          <Suspense>{isWatching && <LiveBattle />}</Suspense>
        </ErrorBoundary>
      </div>
      <div className="welcome">
        <h1>
          <img src={icon} alt="" /> Holotable
        </h1>
        <p>A battle map that referees your game, and shows why everything happened.</p>
        <div className="first-steps">
          {latest && (
            <a className="button primary" href={addressOf({ game: latest.id })}>
              <StepForward /> Continue <small>{titleOf(latest)}</small>
            </a>
          )}
          <a className={latest ? 'button' : 'button primary'} href={addressOf({ setup: FIRST_SCENARIOS[0] ?? '' })}>
            <Play /> Play
          </a>
          <button type="button" className="button" onClick={() => goTo({ view: 'learn', lesson: 'first-duel' })}>
            <GraduationCap /> Play your first duel
          </button>
        </div>
        <nav className="chips" aria-label="More ways in">
          {games.length > 0 && (
            <a className="button" href="#saved-games">
              {counted(games.length, 'saved game')}
            </a>
          )}
          <a className="button" href={addressOf({ view: 'quick' })}>
            Quick battle
          </a>
          <a className="button" href={addressOf({ view: 'club' })}>
            Club
          </a>
          <a className="button" href={addressOf({ view: 'learn' })}>
            Learn to play
          </a>
        </nav>
      </div>
    </header>
  );
}
