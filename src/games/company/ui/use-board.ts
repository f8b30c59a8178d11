import { type Square, squareAt } from '#geometry/square';
import { useMapHover, useMapPick } from '#kit/ui/map/map-channel';
import { occupantOf } from '#rules/company/battle';
import type { Battle, Unit } from '#rules/company/state';
import type { Pick } from '#scene/pick';
import { entryOf } from '#support/lookup';

export interface Spot {
  unit?: Unit;
  square?: Square;
}

/** Anywhere in a unit's square picks the unit. A line of the army sheet picks it too, but never its square. */
function spotOf(battle: Battle, { at, piece, pieceAt }: Pick): Spot {
  const named = piece === undefined ? undefined : entryOf(battle.units, piece);
  if (named) return { unit: named, square: (pieceAt && named.square) ?? undefined };
  const square = squareAt(battle.map, at);
  return { square, unit: square ? occupantOf(battle, square) : undefined };
}

export function useBoardPick(battle: Battle, onPick: (spot: Spot) => void): void {
  useMapPick((pick) => onPick(spotOf(battle, pick)));
}

export function useBoardHover(battle: Battle): Spot {
  const pick = useMapHover();
  return pick ? spotOf(battle, pick) : {};
}
