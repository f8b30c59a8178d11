import { type RefObject, useEffect, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import type { Clock } from '../../render/clock';
import { Stage, type StageListeners } from '../../render/stage';
import { useSize } from '../parts/use-size';

const ignore = () => {};

/** A map in its host, for as long as the component is mounted. The caller must give it a size. */
export function useUnsizedStage(
  host: RefObject<HTMLElement | null>,
  clock: Clock,
  listeners: StageListeners | undefined,
  onFailure: (error: unknown) => void,
): Stage | undefined {
  const [stage, setStage] = useState<Stage>();
  useEffect(() => {
    if (!host.current) return;
    const created = Stage.create(host.current, clock, listeners ?? {});
    created.then(setStage, onFailure);
    return () => void created.then((made) => made.destroy(), ignore);
  }, [host, clock, listeners, onFailure]);
  return stage;
}

/** A map that fills its host. */
export function useStage(host: RefObject<HTMLElement | null>, clock: Clock, listeners?: StageListeners) {
  const stage = useUnsizedStage(host, clock, listeners, useErrorBoundary().showBoundary);
  const { width, height } = useSize(host);
  useEffect(() => {
    if (width > 0) stage?.resize(width, height, { x: 0, y: 0, width, height });
  }, [stage, width, height]);
  return stage;
}
