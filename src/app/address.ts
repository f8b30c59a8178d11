import { Store, useStore } from '#kit/ui/store';

const currentQuery = new Store(window.location.search);
window.addEventListener('popstate', () => currentQuery.set(window.location.search));

/** Every page is named by the query alone, so the app works under any sub-path. */
export function useQuery(): string {
  return useStore(currentQuery);
}

export function addressOf(query: Record<string, string> = {}): string {
  const search = new URLSearchParams(query).toString();
  return `${window.location.pathname}${search && `?${search}`}`;
}

export function goTo(
  query: Record<string, string> = {},
  how: 'pushState' | 'replaceState' = 'pushState',
  state: unknown = null,
): void {
  window.history[how](state, '', addressOf(query));
  currentQuery.set(window.location.search);
}
