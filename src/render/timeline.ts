import type { Cue, CueOf, ShotStyle } from '#scene/cues';
import type { Layout } from './layout';

/** All times are milliseconds at normal speed. */
const MOVE = 200;
const EACH_FURTHER_LEG = 110;
const LONGEST_MOVE = 900;
/** A ship rolls back level after it has arrived. */
const LEVELLING = 320;
/** Every shot of a beat lands at once, however far it flies. */
const FLIGHT = { usual: 560, quick: 280 };
export const AFTERGLOW = 520;
const QUICK_STYLES: readonly ShotStyle[] = ['flak'];

/** `hold` is how long play waits for a cue. It may go on fading for `length`, under the beats that follow. */
interface Timing {
  hold: number;
  length: number;
}

const BURSTS: Record<CueOf<'burst'>['size'], Timing> = {
  spark: { hold: 140, length: 380 },
  blast: { hold: 420, length: 1300 },
  wreck: { hold: 1300, length: 2400 },
};

const TIMINGS: Record<Exclude<Cue['kind'], 'move' | 'shot' | 'burst'>, Timing> = {
  dice: { hold: 620, length: 1700 },
  flare: { hold: 380, length: 800 },
  float: { hold: 260, length: 1600 },
  transport: { hold: 1000, length: 1200 },
  cloak: { hold: 800, length: 800 },
  jump: { hold: 800, length: 1100 },
  pulse: { hold: 400, length: 900 },
  tick: { hold: 45, length: 45 },
};

/** One cue with its place in time. */
export interface Act<Kind extends Cue['kind'] = Cue['kind']> extends Timing {
  cue: Cue & { kind: Kind };
  start: number;
  /** Counts the cues of its kind in the beat, so that they fan out. */
  index: number;
  /** For a shot, how many of the beat's are aimed at the same piece. */
  abreast: number;
  beat: StagedBeat;
}

export interface StagedBeat {
  before: Layout;
  after: Layout;
  acts: Act[];
  /** By piece. */
  moves: Map<string, Act<'move'>>;
  /** By piece, one of the shots that it fires. */
  shotsFrom: Map<string, CueOf<'shot'>>;
  start: number;
  /** When every move is over. */
  arrival: number;
  /** When its shots land; its start, if it has none. Only then do its results show, on the map or on a sheet. */
  landing: number;
  /** When the next beat may start. */
  end: number;
}

function timingOf(cue: Cue, flight: number): Timing {
  if (cue.kind === 'burst') return BURSTS[cue.size];
  if (cue.kind === 'shot') return { hold: flight * 1.25, length: flight + AFTERGLOW };
  if (cue.kind !== 'move') return TIMINGS[cue.kind];
  const hold = Math.min(LONGEST_MOVE, MOVE + (cue.via?.length ?? 0) * EACH_FURTHER_LEG);
  return { hold, length: hold + LEVELLING };
}

export function stageBeat(cues: readonly Cue[], before: Layout, after: Layout, start: number): StagedBeat {
  const shots = cues.filter((cue) => cue.kind === 'shot');
  const isQuick = shots.every(({ style }) => QUICK_STYLES.includes(style));
  const flight = shots.length === 0 ? 0 : FLIGHT[isQuick ? 'quick' : 'usual'];
  const beat: StagedBeat = {
    before,
    after,
    acts: [],
    moves: new Map(),
    shotsFrom: new Map(shots.map((shot) => [shot.from, shot])),
    start,
    arrival: start,
    landing: start + flight,
    end: start,
  };
  const counts = new Map<Cue['kind'], number>();
  for (const cue of cues) {
    const index = counts.get(cue.kind) ?? 0;
    counts.set(cue.kind, index + 1);
    const isResult = cue.kind === 'flare' || cue.kind === 'float' || cue.kind === 'burst';
    const abreast = cue.kind === 'shot' ? shots.filter(({ to }) => to === cue.to).length : 1;
    const act: Act = { cue, index, abreast, beat, start: isResult ? beat.landing : start, ...timingOf(cue, flight) };
    beat.acts.push(act);
    beat.end = Math.max(beat.end, act.start + act.hold);
    if (!isAct(act, 'move')) continue;
    beat.moves.set(act.cue.piece, act);
    beat.arrival = Math.max(beat.arrival, start + act.hold);
  }
  return beat;
}

export function isAct<Kind extends Cue['kind']>(act: Act, kind: Kind): act is Act<Kind> {
  return act.cue.kind === kind;
}

export function isOver({ start, length }: Act, time: number): boolean {
  return time >= start + length;
}
