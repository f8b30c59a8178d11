import { useEffect, useRef, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import { Clock } from '../../render/clock';
import { Stage } from '../../render/stage';
import type { Beat } from '../../scene/cues';

const ignore = () => {};

/** A map with no game behind it. */
export function SceneView({ beats }: { beats: readonly Beat[] }) {
  const host = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage>();
  const { showBoundary } = useErrorBoundary();

  useEffect(() => {
    if (!host.current) return;
    const created = Stage.create(host.current, new Clock(), {
      onPick: ignore,
      onHover: ignore,
      onFollowChange: ignore,
    });
    created.then(setStage, showBoundary);
    return () => void created.then((made) => made.destroy(), ignore);
  }, [showBoundary]);

  useEffect(() => {
    const element = host.current;
    if (!stage || !element) return;
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width > 0) stage.resize(width, height, { x: 0, y: 0, width, height });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [stage]);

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
