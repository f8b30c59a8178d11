import './projector.css';
import './bands.css';
import { useEffect, useState } from 'react';
import { useKey } from '#kit/ui/input/keys';
import { CLICK } from '#kit/ui/input/pointer';
import { useStore } from '#kit/ui/store';
import { ProjectedStandings } from '../club/projected-standings';
import { SeatCodes } from '../inviting/seat-codes';
import { Calibrator } from './calibrator';
import { Forces } from './forces';
import { Headline } from './headline';
import { ProjectedMap } from './projected-map';
import { Receiver } from './receiver';
import { ScaleGuard } from './scale-guard';
import { projectorSettings } from './settings';
import { StateOfPlay } from './state-of-play';
import { Ticker } from './ticker';
import { useWakeLock } from './use-wake-lock';

function fillScreen(): void {
  // Where it is refused, the window can still be maximised by hand.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

/** A browser fills the screen only in answer to a click or a key in that window. */
function FullScreenOffer() {
  const [isFull, setFull] = useState(document.fullscreenElement !== null);
  useKey('f', fillScreen);
  useEffect(() => {
    const update = () => setFull(document.fullscreenElement !== null);
    document.addEventListener('fullscreenchange', update);
    return () => document.removeEventListener('fullscreenchange', update);
  }, []);
  return isFull ? null : (
    <button type="button" className="full-screen-offer" onClick={fillScreen}>
      <span>Drag this window to the projector, then {CLICK.toLowerCase()} it to fill the screen</span>
    </button>
  );
}

export function ProjectorPage() {
  const [receiver] = useState(() => new Receiver());
  const [show, rest, trouble] = [useStore(receiver.show), useStore(receiver.rest), useStore(receiver.trouble)];
  const { theme, camera, isBare, isCalibrating } = useStore(projectorSettings);
  const links = useStore(receiver.links);
  const hasPanels = camera !== 'true-scale' && !isBare;
  useEffect(() => receiver.open(), [receiver]);
  useWakeLock(true);

  return (
    <main className="projector" data-theme={theme} data-panels={(show && hasPanels) || undefined}>
      {show ? (
        <>
          <ProjectedMap receiver={receiver} show={show} />
          {!isBare && !isCalibrating && <Headline show={show} rest={rest} trouble={trouble} />}
          {hasPanels && <StateOfPlay show={show} />}
          {hasPanels && <Forces show={show} />}
          {hasPanels && <Ticker show={show} />}
        </>
      ) : (
        <div className="idle">
          <h1>Holotable</h1>
          <ProjectedStandings />
          <p>{trouble ?? 'Open a game or a lesson in another window of this browser, and it will show here.'}</p>
        </div>
      )}
      {links.length > 0 && <SeatCodes links={links} />}
      {camera === 'true-scale' && <ScaleGuard />}
      <FullScreenOffer />
      {isCalibrating && <Calibrator />}
    </main>
  );
}
