import { useEffect, useMemo, useState } from 'react';
import type { Survey, Threat } from '#kit/threat';

/** Short enough that a press or a frame is not kept waiting. */
const SLICE_MS = 20;

function withMoreCells(survey: Survey, done: Threat['cells']): Threat['cells'] {
  const [cells, deadline] = [[...done], performance.now() + SLICE_MS];
  for (const place of survey.places.slice(done.length)) {
    cells.push(survey.cellAt(place));
    if (performance.now() > deadline) break;
  }
  return cells;
}

/** Works a survey out a slice at a time. Until it is whole there is no threat, since the last one may tell a secret. */
export function useThreat(survey: Survey | undefined): Threat | undefined {
  const first = useMemo(() => (survey ? withMoreCells(survey, []) : []), [survey]);
  const [later, setLater] = useState<{ survey: Survey; cells: Threat['cells'] }>();
  const cells = later && later.survey === survey ? later.cells : first;
  const isWhole = cells.length === survey?.places.length;
  useEffect(() => {
    if (!survey || isWhole) return;
    const timer = setTimeout(() => setLater({ survey, cells: withMoreCells(survey, cells) }));
    return () => clearTimeout(timer);
  }, [survey, cells, isWhole]);
  return useMemo(() => (survey && isWhole ? { ...survey, cells } : undefined), [survey, cells, isWhole]);
}
