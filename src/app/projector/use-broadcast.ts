import { useSelector } from '@xstate/react';
import { useContext, useEffect, useLayoutEffect } from 'react';
import { isDiceDecision } from '#engine/dice-question';
import { titlesAt } from '#engine/runner';
import { MapContext } from '#kit/ui/map/map-channel';
import { useStore } from '#kit/ui/store';
import type { Overlay } from '#scene/scene';
import type { PaceCommand } from '../playback/pace';
import { useTable } from '../table/table-context';
import type { Screen } from '../table/use-screen';
import { useWakeLock } from './use-wake-lock';

/** Also lets a panel that showed secrets take its overlays down before any are read. */
const MIRROR_DELAY_MS = 30;

const isPresenters = ({ kind }: Overlay) => kind === 'ruler' || kind === 'pointer';

/** Passes on the camera, the pointer and what the panels draw. */
function useMirror(isOn: boolean, connection: number, withPanels: boolean): void {
  const { broadcaster } = useTable();
  const map = useContext(MapContext);
  // A layout effect stops before any panel's effect can draw a secret.
  useLayoutEffect(() => {
    if (!isOn || !connection) return;
    let timer: number | undefined;
    function send() {
      timer = undefined;
      const overlays = map.overlays.get().filter((overlay) => withPanels || isPresenters(overlay));
      const shot = map.shot.get();
      broadcaster.send({ type: 'overlays', overlays });
      if (shot) broadcaster.send({ type: 'camera', shot });
    }
    function sendSoon() {
      timer ??= window.setTimeout(send, MIRROR_DELAY_MS);
    }
    const stops = [
      map.overlays.subscribe(sendSoon),
      map.shot.subscribe(sendSoon),
      map.pinged.subscribe(() => broadcaster.send({ type: 'ping', at: map.pinged.get() })),
    ];
    sendSoon();
    return () => {
      window.clearTimeout(timer);
      for (const stop of stops) stop();
      broadcaster.send({ type: 'overlays', overlays: [] });
    };
  }, [isOn, connection, withPanels, broadcaster, map]);
}

function useDoing({ front }: Screen): string | undefined {
  const { actor, host } = useTable();
  const { match } = host;
  return useSelector(actor, ({ value: { play }, context }) => {
    if (play === 'refereeing') return 'The referee has the table';
    if (context.asks.length === 0) return play === 'playback' || play === 'applying' ? undefined : '';
    return front && isDiceDecision(front.decision)
      ? `Rolling ${front.decision.purpose}`
      : titlesAt(match.ruleset.machine, match.position.step).at(-1);
  });
}

/** Keeps a projector's window, if there is one, told of everything but the game's own news. */
export function useBroadcast(screen: Screen, deadline: number | undefined): void {
  const { broadcaster, playback, host, phones } = useTable();
  const connection = useStore(broadcaster.connection);
  const newsCount = useStore(broadcaster.newsCount);
  const { front, thinking, isPrivate } = screen;
  const links = useStore(phones.shownLinks);
  const hidesSecrets = host.screenViewer.length < screen.view.open.sides.length;
  const isFrozen = isPrivate || (hidesSecrets && front?.decision.secret === true);
  const doing = useDoing(screen);

  useEffect(() => broadcaster.open(), [broadcaster]);
  useWakeLock(connection > 0);
  // A lone side's screen shows its secrets all the time, and its panels may draw from them.
  useMirror(!isFrozen, connection, !hidesSecrets || host.screenViewer.length === 0);

  // Said again after any news, which may leave the same players to decide.
  useEffect(() => {
    if (!connection || doing === undefined) return;
    broadcaster.send({ type: 'rest', rest: { seats: thinking, doing, isFrozen, deadline } });
  }, [broadcaster, connection, newsCount, thinking, doing, isFrozen, deadline]);

  useEffect(() => {
    if (connection) broadcaster.send({ type: 'links', links });
  }, [broadcaster, connection, links]);

  useEffect(() => {
    const { followers, paused } = playback.pace;
    const pass = (command: PaceCommand) => broadcaster.send({ type: 'pace', command });
    if (connection && paused.get()) pass('pause');
    followers.add(pass);
    return () => void followers.delete(pass);
  }, [broadcaster, connection, playback]);
}
