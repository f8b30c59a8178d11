import { useSyncExternalStore } from 'react';

function subscribe(listener: () => void): () => void {
  window.addEventListener('popstate', listener);
  return () => window.removeEventListener('popstate', listener);
}

/** Every page is named by the query alone, so the app works under any sub-path. */
export function useQuery(): string {
  return useSyncExternalStore(subscribe, () => window.location.search);
}

export function addressOf(query: Record<string, string> = {}): string {
  const search = new URLSearchParams(query).toString();
  return `${window.location.pathname}${search && `?${search}`}`;
}

export function goTo(query: Record<string, string> = {}, how: 'pushState' | 'replaceState' = 'pushState'): void {
  window.history[how](null, '', addressOf(query));
  window.dispatchEvent(new PopStateEvent('popstate'));
}
