import { sideIndex } from '#engine/roster';
import { hexCentre } from '#geometry/hex';
import { activeCraft, allSeekers, findPiece } from '#rules/fc-madness/battle';
import type { Battle, ShipId } from '#rules/fc-madness/state';
import type { Overlay } from '#scene/scene';
import { isSame } from '#support/same';
import { poseOf } from '../scene';
import type { Moment } from './timeline';

/** Each ship and seeker where the last of the moments leaves it, with its way there. */
export function ghostsOf(battle: Battle, moments: readonly Moment[], named: readonly ShipId[]): Overlay[] {
  return [...activeCraft(battle), ...allSeekers(battle)].flatMap((piece): Overlay[] => {
    const places = moments.map(
      ({ view, arrivals }) => findPiece(view.open, piece.id) ?? arrivals.find(({ id }) => id === piece.id),
    );
    const hexes = [piece, ...places].flatMap((place) => place?.hex ?? []);
    const points = hexes.filter((hex, index) => !isSame(hex, hexes[index - 1]));
    if (points.length < 2) return [];
    const end = places.at(-1);
    const label = named.includes(piece.id) ? piece.name : undefined;
    return [
      { kind: 'path', points: points.map(hexCentre), tone: sideIndex(battle, piece.side), dashed: true },
      ...(end ? [{ kind: 'ghost', piece: piece.id, ...poseOf(end), label } as const] : []),
    ];
  });
}
