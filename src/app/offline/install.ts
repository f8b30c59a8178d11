import { Store } from '#kit/ui/store';

export const offlineState = new Store<'unknown' | 'ready' | 'update-waiting'>('unknown');

/** Browsers allow this only on https and on this machine's own addresses; elsewhere the app just needs its server. */
export async function keepForOffline(): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  await navigator.serviceWorker.register('service-worker.js');
  const registration = await navigator.serviceWorker.ready;
  const update = () => offlineState.set(registration.waiting ? 'update-waiting' : 'ready');
  const watchUpdate = () => registration.installing?.addEventListener('statechange', update);
  registration.addEventListener('updatefound', watchUpdate);
  watchUpdate();
  update();
}
