import type { OpenState, View, Viewer } from '#engine/contract';
import type { Match } from '#engine/match';
import { sideName } from '#engine/roster';
import type { SeenEvent } from '#engine/seen-events';
import { openHands, SPECTATOR } from '#engine/views';
import type { Point } from '#geometry/point';
import type { Cue } from '#scene/cues';
import type { Piece, Scene } from '#scene/scene';
import { sum, withId } from '#support/lists';
import { isSame } from '#support/same';
import type { GameModule } from './game-module';
import { playerRecords, recordText } from './player-records';
import { facesOf, type LogLine, transcriptOf } from './transcript';

/** Scenes are costly, so a long game is looked at only so many times. */
const SAMPLES = 120;

interface Trail {
  id: string;
  name: string;
  side: number;
  points: Point[];
  isLost: boolean;
}

export interface Sample {
  progress: string;
  /** For each side, the share of its force that is damaged or lost. */
  damage: number[];
}

export interface AfterAction {
  scene: Scene;
  trails: Trail[];
  samples: Sample[];
}

/** Secrets open only once the game is over. */
export function fullestViewer(open: OpenState): Viewer {
  return open.result ? openHands(open) : SPECTATOR;
}

/** The log without what a rewind took back. */
export function linesPlayed(game: GameModule, match: Match, viewer: Viewer): LogLine[] {
  return transcriptOf(game, match, viewer).log.filter(({ rewound }) => !rewound);
}

export function resultText(open: OpenState): string {
  const { result } = open;
  if (!result) return 'The game is not over.';
  const scores = open.sides.map(({ id, name }) => `${name} ${result.scores[id] ?? 0}`).join(', ');
  return `${result.winner ? `Victory for ${sideName(open, result.winner)}` : 'A draw'} (${result.reason}). Points: ${scores}.`;
}

export function makeReportText(match: Match, lines: readonly LogLine[]): string {
  const told = lines.flatMap((line, index) => {
    const [dice, next] = [facesOf(line).join(' '), lines[index + 1]];
    if (line.weight === 'heading') return ['', line.text];
    if (line.weight === 'subheading') return next && !next.weight.endsWith('heading') ? [`  ${line.text}`] : [];
    return [`    ${line.text}${dice && ` [${dice}]`}`];
  });
  return [
    match.setup.scenario.title,
    resultText(match.open),
    ...playerRecords(match.open, lines).map(recordText),
    ...told,
  ].join('\n');
}

/** A piece as it was last drawn, with the share of it that was left. */
interface Sighting extends Piece {
  points: Point[];
  condition: number;
}

function conditionOf({ health, spent }: Piece, earlier: Sighting | undefined): number {
  if (health?.full) return health.value / health.full;
  // A hulk stays on the map, dull and without the gauge that it had.
  return spent && (earlier?.health || earlier?.condition === 0) ? 0 : 1;
}

/**
 * The pieces that an event destroys. Nothing is, unless something is wrecked in it: the rest that leave the game
 * have fled, docked or conceded.
 */
function destroyedIn(game: GameModule, { before, after }: SeenEvent, cues: readonly Cue[]): string[] {
  if (!cues.some((cue) => cue.kind === 'burst' && cue.size === 'wreck')) return [];
  const idsIn = ({ open }: View) => game.referee.pieces(open).map(({ id }) => id);
  const left = new Set(idsIn(after));
  return idsIn(before).filter((id) => !left.has(id));
}

/** The views to look at, in order, each with what has been destroyed by then. */
function lookouts(
  game: GameModule,
  match: Match,
  seenEvents: readonly SeenEvent[],
): { view: View; destroyed: string[] }[] {
  const stride = Math.ceil(seenEvents.length / SAMPLES);
  let destroyed: string[] = [];
  const during = seenEvents.flatMap((seen, index) => {
    const cues = game.cues(seen);
    const lost = destroyedIn(game, seen, cues);
    // A piece that leaves is seen once more, so that it counts in the state in which it left.
    const parting = cues.some(({ kind }) => kind === 'jump') ? [{ view: seen.before, destroyed }] : [];
    if (lost.length > 0) destroyed = [...destroyed, ...lost];
    return index % stride === 0 ? [...parting, { view: seen.after, destroyed }] : parting;
  });
  return [...during, { view: match.view(fullestViewer(match.open)), destroyed }];
}

const groundOf = (board: Scene['board']) => (board.kind === 'zones' ? board.zones.map(({ name }) => name) : board.kind);

/** Where each piece went, and how each side wore down. Every piece counts alike, whatever it cost. */
export function afterAction(game: GameModule, match: Match, seenEvents: readonly SeenEvent[]): AfterAction {
  const scene = game.scene(match.view(SPECTATOR));
  const seen = new Map<string, Sighting>();
  // A campaign moves between boards, and only places on the last one can be drawn on it.
  let hasOneBoard = true;
  const losses = lookouts(game, match, seenEvents).map(({ view, destroyed }) => {
    const { board, pieces: drawn } = game.scene(view);
    const isLastBoard = isSame(groundOf(board), groundOf(scene.board));
    hasOneBoard &&= isLastBoard;
    for (const piece of drawn.filter(({ minor }) => !minor)) {
      const earlier = seen.get(piece.id);
      const points = [...(earlier?.points ?? []), ...(isLastBoard ? [piece.at] : [])];
      seen.set(piece.id, { ...piece, points, condition: conditionOf(piece, earlier) });
    }
    const pieces = [...seen.values()].map(({ id, side, condition }) => ({
      id,
      side,
      loss: destroyed.includes(id) ? 1 : 1 - condition,
    }));
    return { progress: game.progress(view.open), pieces };
  });

  const strides = hasOneBoard ? seenEvents.flatMap((seen) => game.strides?.(seen) ?? []) : [];
  const trails = [...seen.values()].map((last): Trail => {
    const { id, label, side, points } = last;
    const exact = strides.filter(({ piece }) => piece === id).flatMap((each) => each.points);
    return {
      id,
      name: label ?? id,
      side,
      points: exact.length > 0 ? exact : points,
      isLost: (withId(losses.at(-1)?.pieces ?? [], id)?.loss ?? 0) >= 1,
    };
  });
  const forces = match.open.sides.map((_, side) => Math.max(1, trails.filter((trail) => trail.side === side).length));
  const samples = losses.map(({ progress, pieces }) => ({
    progress,
    damage: forces.map(
      (force, side) => sum(pieces.filter((piece) => piece.side === side).map(({ loss }) => loss)) / force,
    ),
  }));
  return { scene, trails: trails.filter(({ points }) => points.length > 0), samples };
}
