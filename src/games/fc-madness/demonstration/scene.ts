import { SHIPPED_DESIGNS } from '#rules/fc-madness/shipped';
import type { Beat } from '#scene/cues';
import type { Overlay, Piece, Scene } from '#scene/scene';
import { required } from '#support/lookup';
import { modelOf } from '../models';
import { DRONE } from '../models/small-craft';
import { poseOf } from '../scene';
import { DEMONSTRATION_MAP, type Flight, type Flyer } from './flight';

const SEEKER = { model: DRONE, size: 0.55 };

function pieceOf(flyer: Flyer): Piece {
  const design = required(SHIPPED_DESIGNS[flyer.index % SHIPPED_DESIGNS.length], 'design');
  const look = flyer.target ? SEEKER : modelOf(design);
  return { id: flyer.id, side: flyer.index, label: flyer.name, ...poseOf(flyer), ...look };
}

function sceneOf(flyers: readonly Flyer[]): Scene {
  const flying = flyers.filter(({ caughtAt }) => !caughtAt);
  const links = flying.flatMap(({ id, target, index }): Overlay[] =>
    target ? [{ kind: 'link', from: id, to: target, style: 'seeking', tone: index }] : [],
  );
  return { board: { kind: 'hexes', ...DEMONSTRATION_MAP }, pieces: flying.map(pieceOf), overlays: links };
}

/** With `animated`, the impulse's moves play one by one, in their order. */
export function beatsOf({ moves, flyers }: Flight, clock: number, animated: boolean): Beat[] {
  const scene = sceneOf(flyers);
  if (!animated) return [{ cues: [], scene }];
  const hits = flyers.flatMap(({ caughtAt, target }) => (caughtAt === clock && target ? [target] : []));
  return [
    ...moves.map(
      ({ mover, flyers: after }): Beat => ({ cues: [{ kind: 'move', piece: mover }], scene: sceneOf(after) }),
    ),
    { cues: hits.map((piece) => ({ kind: 'burst', piece, size: 'blast' })), scene },
  ];
}
