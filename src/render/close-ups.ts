import type { Cue } from '#scene/cues';
import type { Board } from '#scene/scene';
import type { Subject } from './framing';
import { PROPORTIONS } from './proportions';
import type { StagedBeat } from './timeline';

/** What the camera has moved in on. */
export interface CloseUp {
  cast: ReadonlySet<string>;
  subject: Subject;
}

/** Units left round the cast. A board that is usually shown whole keeps more of itself in view. */
const MARGINS: Record<Board['kind'], { volley: number; impact: number }> = {
  hexes: { volley: 0.9, impact: 1.05 },
  table: { volley: 0.9, impact: 1.2 },
  squares: { volley: 2.2, impact: 2.6 },
  zones: { volley: 2.4, impact: 3.2 },
};
/** Pixels left besides, for dice and floating words. */
const LETTERING = 56;
const CLOSEST_SCALE = 260;

const namedBy = (cue: Cue) => ('piece' in cue ? [cue.piece] : 'from' in cue ? [cue.from, cue.to] : []);

/**
 * A volley is framed with all who fire and are fired on, and a blast or a kill with its victims alone. The camera stays
 * there through whatever else befalls them, and lets go when anything moves or the story turns to another ship.
 */
export function closeUpFor(beat: StagedBeat, current: CloseUp | undefined): CloseUp | undefined {
  const { before, after } = beat;
  const cues = beat.acts.map(({ cue }) => cue);
  const standOf = (id: string) => after.stands.get(id) ?? before.stands.get(id);
  const shipsIn = (some: readonly Cue[]) =>
    some.flatMap(namedBy).filter((id) => standOf(id) && !standOf(id)?.piece.minor);
  const closeOn = (ids: readonly string[], moment: 'volley' | 'impact'): CloseUp | undefined => {
    const { kind } = after.board;
    const { unit, tilt } = PROPORTIONS[kind];
    const points = ids.flatMap((id) => standOf(id)?.anchor ?? []);
    const margin = MARGINS[kind][moment] * unit;
    const subject = {
      points,
      margin,
      layout: after,
      inset: LETTERING,
      closestScale: CLOSEST_SCALE / unit,
      tilt,
      isClose: true,
    };
    return points.length > 0 ? { cast: new Set(ids), subject } : undefined;
  };

  const shots = cues.filter(({ kind }) => kind === 'shot');
  if (shots.length > 0) return closeOn(shots.flatMap(namedBy), 'volley');
  const victims = shipsIn(cues.filter((cue) => cue.kind === 'burst' && cue.size !== 'spark'));
  if (victims.length > 0) return closeOn(victims, 'impact');
  if (beat.moves.size === 0 && shipsIn(cues).every((id) => current?.cast.has(id))) return current;
  return closeOn(shipsIn(cues.filter(({ kind }) => kind === 'flare')), 'impact');
}
