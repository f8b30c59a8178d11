import { ahead } from '../geometry/point';
import type { Piece } from './scene';

const MAJOR_SPREAD = 0.27;
const MINOR_SPREAD = 0.36;
const STACKED_SCALE = 0.62;

function fanOut(pieces: readonly Piece[], radius: number, scale: number, firstHeading: number): Piece[] {
  return pieces.map((piece, index) => ({
    ...piece,
    at: ahead(piece.at, firstHeading + (360 * index) / pieces.length, radius),
    size: piece.size * scale,
  }));
}

/** Moves pieces that share a spot apart within their cell, so that each can be seen and picked. */
export function spreadStacks(pieces: readonly Piece[]): Piece[] {
  const stacks = new Map<string, Piece[]>();
  for (const piece of pieces) {
    const spot = `${piece.at.x.toFixed(3)} ${piece.at.y.toFixed(3)}`;
    stacks.set(spot, [...(stacks.get(spot) ?? []), piece]);
  }
  return [...stacks.values()].flatMap((stack) => {
    if (stack.length === 1) return stack;
    const [major, minor] = [stack.filter((piece) => !piece.minor), stack.filter((piece) => piece.minor)];
    return [
      ...(major.length > 1 ? fanOut(major, MAJOR_SPREAD, STACKED_SCALE, -90) : major),
      ...fanOut(minor, major.length > 0 ? MINOR_SPREAD : MAJOR_SPREAD * 0.8, 1, 30),
    ];
  });
}
