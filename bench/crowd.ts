import { DRONE } from '#games/fc-madness/models/small-craft';
import type { Beat, Cue } from '#scene/cues';
import type { Board, Overlay, Piece, Scene } from '#scene/scene';
import { sequence } from '#support/lists';
import { HULLS, hex, ship } from './exhibits/cast';

const SHIPS = 40;
const SEEKERS = 160;

/** Ships of twenty-four models, each with shields and a name, and named seekers, each with a line to its target. */
export function crowd(board: Board, step: number): Scene {
  const ships = sequence(SHIPS).map((index) => {
    const at = hex(3 + (index % 8) * 5, 3 + Math.floor(index / 8) * 5 + step);
    return ship(
      `Ship ${index}`,
      index % 4,
      HULLS[Math.floor(index / 4) % HULLS.length] ?? 'cruiser',
      at,
      (index + step) * 60,
    );
  });
  const seekers = sequence(SEEKERS).map((index): Piece => {
    const [id, at] = [`D${index}`, hex(2 + (index % 20) * 2 + step, 2 + Math.floor(index / 20) * 3)];
    return { id, label: id, side: index % 4, at, heading: 120, model: DRONE, size: 0.36, minor: true };
  });
  const overlays = seekers.map(
    ({ id, side }, index): Overlay => ({
      kind: 'link',
      from: id,
      to: `Ship ${Math.floor(index / 4)}`,
      style: 'seeking',
      tone: side,
    }),
  );
  return { board, pieces: [...ships, ...seekers], overlays };
}

export function allMoving(board: Board): Beat {
  const scene = crowd(board, 1);
  return { scene, cues: scene.pieces.map(({ id }) => ({ kind: 'move', piece: id })) };
}

export function allFiring(board: Board): Beat {
  const cues = sequence(SHIPS).flatMap((index): Cue[] => [
    {
      kind: 'shot',
      from: `Ship ${index}`,
      to: `Ship ${(index + 9) % SHIPS}`,
      style: index % 2 ? 'beam' : 'bolt',
      hit: true,
    },
    { kind: 'dice', piece: `Ship ${index}`, dice: [(index % 6) + 1], needed: '1–6', success: true },
  ]);
  return { scene: crowd(board, 0), cues };
}
