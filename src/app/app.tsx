import { type ComponentType, lazy, Suspense } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { entryOf } from '#support/lookup';
import { messageOf } from '#support/words';
import { addressOf, useQuery } from './address';
import { StartPage } from './start/start-page';

const QuickStart = lazy(() => import('./start/quick-start').then((page) => ({ default: page.QuickStart })));
const LobbyPage = lazy(() => import('./lobby/lobby-page').then((page) => ({ default: page.LobbyPage })));
const TablePage = lazy(() => import('./table/table-page').then((page) => ({ default: page.TablePage })));

const VIEWS: Record<string, ComponentType<{ query: URLSearchParams }>> = {
  club: lazy(() => import('./club/club-page').then((page) => ({ default: page.ClubPage }))),
  learn: lazy(() => import('./learn/learn-page').then((page) => ({ default: page.LearnPage }))),
  seat: lazy(() => import('./phone/phone-page').then((page) => ({ default: page.PhonePage }))),
  projector: lazy(() => import('./projector/projector-page').then((page) => ({ default: page.ProjectorPage }))),
  quick: lazy(() => import('./lobby/quick-battle-page').then((page) => ({ default: page.QuickBattlePage }))),
  replay: lazy(() => import('./replay/replay-page').then((page) => ({ default: page.ReplayPage }))),
  report: lazy(() => import('./replay/report-page').then((page) => ({ default: page.ReportPage }))),
  workshop: lazy(() => import('./workshop/workshop-page').then((page) => ({ default: page.WorkshopPage }))),
  rules: lazy(() => import('./reference/rules-page').then((page) => ({ default: page.RulesPage }))),
};

const GamePage = lazy(() => import('./reference/game-page').then((page) => ({ default: page.GamePage })));

function Page({ query }: { query: URLSearchParams }) {
  const view = query.get('view');
  if (view) {
    const View = entryOf(VIEWS, view) ?? GamePage;
    return <View query={query} />;
  }
  const [game, scenario, setUp] = [query.get('game'), query.get('scenario'), query.get('setup')];
  if (game) return <TablePage id={game} />;
  if (scenario) return <QuickStart scenario={scenario} query={query} />;
  return setUp ? <LobbyPage source={setUp} /> : <StartPage />;
}

function CannotOpen({ error }: FallbackProps) {
  return (
    <main className="page">
      <h1>This cannot be opened</h1>
      <p role="alert" className="problem">
        {messageOf(error)}
      </p>
      <a href={addressOf()}>Back to the start page</a>
    </main>
  );
}

export function App() {
  const query = useQuery();
  return (
    <ErrorBoundary key={query} FallbackComponent={CannotOpen}>
      <Suspense>
        <Page query={new URLSearchParams(query)} />
      </Suspense>
    </ErrorBoundary>
  );
}
