import { type RefObject, useEffect, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import type { Clock } from '#render/clock';
import { Stage, type StageListeners } from '#render/stage';
import { useSize } from '../parts/use-size';

const ignore = () => {};

/**
 * A map in its host, for as long as the component is mounted. The caller must give it a size.
 * If WebGL stops for good, a new stage that does without it takes over.
 */
export function useUnsizedStage(
  host: RefObject<HTMLElement | null>,
  clock: Clock,
  listeners: StageListeners | undefined,
  onFailure: (error: unknown) => void,
): { stage: Stage | undefined; hasLostWebGl: boolean } {
  const [stage, setStage] = useState<Stage>();
  const [hasLostWebGl, setLostWebGl] = useState(false);
  useEffect(() => {
    if (!host.current) return;
    const onContextGone = () => {
      setStage(undefined);
      setLostWebGl(true);
    };
    const created = Stage.create(host.current, clock, { ...listeners, onContextGone }, !hasLostWebGl);
    created.then(setStage, onFailure);
    return () => void created.then((made) => made.destroy(), ignore);
  }, [host, clock, listeners, onFailure, hasLostWebGl]);
  return { stage, hasLostWebGl };
}

/** A map that fills its host. */
export function useStage(host: RefObject<HTMLElement | null>, clock: Clock, listeners?: StageListeners) {
  const { stage } = useUnsizedStage(host, clock, listeners, useErrorBoundary().showBoundary);
  const { width, height } = useSize(host);
  useEffect(() => {
    if (width > 0) stage?.resize(width, height, { x: 0, y: 0, width, height });
  }, [stage, width, height]);
  return stage;
}
