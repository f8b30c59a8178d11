import type { ComponentType } from 'react';
import type { GamePageProps } from '#kit/ui/game-ui';
import { addressOf } from '../address';
import { useLoaded } from '../parts/use-loaded';
import { SceneView } from './scene-view';

const PAGES = import.meta.glob<ComponentType<GamePageProps>>('../../games/*/ui/pages/*.tsx', { import: 'Page' });

export function GamePage({ query }: { query: URLSearchParams }) {
  const view = query.get('view') ?? '';
  const loaded = useLoaded(async () => {
    const [, load] = Object.entries(PAGES).find(([path]) => path.endsWith(`/pages/${view}.tsx`)) ?? [];
    if (!load) throw new Error(`There is no page "${view}".`);
    return { Page: await load() };
  });
  const share = (shared: Record<string, string>) =>
    window.history.replaceState(null, '', addressOf({ view, ...shared }));
  return loaded && <loaded.Page query={query} share={share} homeAddress={addressOf()} SceneView={SceneView} />;
}
