import type { OpenState, Viewer } from '../engine/contract';
import { sum } from '../engine/lists';
import type { Match } from '../engine/match';
import type { Moment } from '../engine/moments';
import { sideName } from '../engine/roster';
import { isSame } from '../engine/same';
import { openHands, SPECTATOR } from '../engine/views';
import type { Point } from '../geometry/point';
import type { Piece, Scene } from '../scene/scene';
import type { GameModule } from './game-module';
import { facesOf, type LogEntry, storyOf } from './story';

/** Scenes are costly, so a long game is looked at only so many times. */
const SAMPLES = 120;

export interface Trail {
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
export function linesPlayed(game: GameModule, match: Match, viewer: Viewer): LogEntry[] {
  return storyOf(game, match, viewer).log.filter(({ rewound }) => !rewound);
}

export function resultText(open: OpenState): string {
  const { result } = open;
  if (!result) return 'The game is not over.';
  const scores = open.sides.map(({ id, name }) => `${name} ${result.scores[id] ?? 0}`).join(', ');
  return `${result.winner ? `Victory for ${sideName(open, result.winner)}` : 'A draw'} (${result.reason}). Points: ${scores}.`;
}

export function makeReportText(match: Match, lines: readonly LogEntry[]): string {
  const told = lines.flatMap((line, index) => {
    const [dice, next] = [facesOf(line).join(' '), lines[index + 1]];
    if (line.weight === 'heading') return ['', line.text];
    if (line.weight === 'subheading') return next && !next.weight.endsWith('heading') ? [`  ${line.text}`] : [];
    return [`    ${line.text}${dice && ` [${dice}]`}`];
  });
  return [match.setup.scenario.title, resultText(match.open), ...told].join('\n');
}

const conditionOf = ({ health }: Piece) => (health?.full ? health.value / health.full : 1);

const groundOf = (board: Scene['board']) => (board.kind === 'zones' ? board.zones.map(({ name }) => name) : board.kind);

/** Where each piece went, and how each side wore down. Every piece counts alike, whatever it cost. */
export function afterAction(game: GameModule, match: Match, moments: readonly Moment[]): AfterAction {
  const stride = Math.ceil(moments.length / SAMPLES);
  const views = [
    ...moments.filter((_, index) => index % stride === 0).map(({ after }) => after),
    match.view(fullestViewer(match.open)),
  ];
  const scene = game.scene(match.view(SPECTATOR));
  const seen = new Map<string, Piece & { points: Point[] }>();
  // A campaign moves between boards, and only places on the last one can be drawn on it.
  let hasOneBoard = true;
  const losses = views.map((view) => {
    const { board, pieces: drawn } = game.scene(view);
    const isLastBoard = isSame(groundOf(board), groundOf(scene.board));
    hasOneBoard &&= isLastBoard;
    for (const piece of drawn.filter(({ minor }) => !minor)) {
      const earlier = seen.get(piece.id)?.points ?? [];
      seen.set(piece.id, { ...piece, points: isLastBoard ? [...earlier, piece.at] : earlier });
    }
    const alive = new Set(game.referee.pieces(view.open).map(({ id }) => id));
    const pieces = [...seen.values()].map((piece) => ({
      side: piece.side,
      loss: alive.has(piece.id) ? 1 - conditionOf(piece) : 1,
    }));
    return { progress: game.progress(view.open), pieces, alive };
  });

  const strides = hasOneBoard ? moments.flatMap((moment) => game.strides?.(moment) ?? []) : [];
  const trails = [...seen.values()].map((last): Trail => {
    const { id, label, side, points } = last;
    const exact = strides.filter(({ piece }) => piece === id).flatMap((each) => each.points);
    return {
      name: label ?? id,
      side,
      points: exact.length > 0 ? exact : points,
      isLost: !losses.at(-1)?.alive.has(id) || conditionOf(last) <= 0,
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
