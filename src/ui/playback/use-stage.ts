import { type RefObject, useEffect, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import type { Clock } from '../../render/clock';
import { Stage, type StageListeners } from '../../render/stage';
import { useSize } from '../parts/use-size';

const ignore = () => {};

/** A map that fills its host. */
export function useStage(
  host: RefObject<HTMLElement | null>,
  clock: Clock,
  listeners?: Partial<StageListeners>,
): Stage | undefined {
  const [stage, setStage] = useState<Stage>();
  const { showBoundary } = useErrorBoundary();
  const { width, height } = useSize(host);

  useEffect(() => {
    if (!host.current) return;
    const created = Stage.create(host.current, clock, {
      onPick: ignore,
      onHover: ignore,
      onFollowChange: ignore,
      ...listeners,
    });
    created.then(setStage, showBoundary);
    return () => void created.then((made) => made.destroy(), ignore);
  }, [host, clock, listeners, showBoundary]);

  useEffect(() => {
    if (width > 0) stage?.resize(width, height, { x: 0, y: 0, width, height });
  }, [stage, width, height]);
  return stage;
}
