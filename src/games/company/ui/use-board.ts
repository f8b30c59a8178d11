import { useContext } from 'react';
import { entryOf } from '../../../engine/lookup';
import { type Square, squareAt, squareCentre } from '../../../geometry/square';
import { occupantOf } from '../../../rules/company/battle';
import type { Battle, Unit } from '../../../rules/company/state';
import type { Pick } from '../../../scene/pick';
import { MapContext, useMapHover, useMapPick } from '../../../ui/parts/map-channel';

const OFF_THE_BOARD = { x: -1, y: -1 };

export interface Spot {
  unit?: Unit;
  square?: Square;
}

/** Anywhere in a unit's square picks the unit. */
function spotOf(battle: Battle, { at, piece }: Pick): Spot {
  const named = piece === undefined ? undefined : entryOf(battle.units, piece);
  if (named) return { unit: named, square: named.square ?? undefined };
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

/** Lets a list pick a unit just as a click on the map would, even one that is not on it. */
export function usePickFromList(): (unit: Unit) => void {
  const { pickListeners } = useContext(MapContext);
  return (unit) => {
    const pick = { at: unit.square ? squareCentre(unit.square) : OFF_THE_BOARD, piece: unit.id };
    for (const listener of [...pickListeners]) listener(pick);
  };
}
