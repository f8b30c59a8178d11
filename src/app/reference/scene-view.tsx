import { useEffect, useRef, useState } from 'react';
import { Clock } from '#render/clock';
import type { Beat } from '#scene/cues';
import { useStage } from '../map/use-stage';

/** A map with no game behind it. */
export function SceneView({ beats }: { beats: readonly Beat[] }) {
  const host = useRef<HTMLDivElement>(null);
  const [clock] = useState(() => new Clock());
  const stage = useStage(host, clock);

  useEffect(() => {
    let timer: number | undefined;
    function playFrom(index: number) {
      const beat = beats[index];
      if (!stage || !beat) return;
      const { start, end } = stage.play(beat);
      timer = window.setTimeout(() => playFrom(index + 1), end - start);
    }
    stage?.cut();
    playFrom(0);
    return () => window.clearTimeout(timer);
  }, [stage, beats]);

  return <div className="scene-view" ref={host} role="img" aria-label="The map" />;
}
