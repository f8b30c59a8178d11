import { designOf, forceOf, passengersOf, unitOf } from '../battle';
import { relocate } from '../movement/moves';
import type { Battle, UnitId } from '../state';
import type { Effect } from './roll';

function eliminate(battle: Battle, id: UnitId): void {
  const unit = unitOf(battle, id);
  // company/bail-out
  const passengers = designOf(battle, unit).carries > 0 ? passengersOf(battle, unit) : [];
  for (const passenger of passengers) {
    relocate(battle, passenger.id, { status: 'bailing', square: unit.square, carrier: null });
  }
  // company/promotion
  if (unit.rank === 'leader') forceOf(battle, unit.side).vacancies++;
  relocate(battle, id, { status: 'lost', square: null, carrier: null });
  unit.shaken = false;
}

/** For use in a recipe. */
export function suffer(battle: Battle, id: UnitId, effect: Effect): void {
  const unit = unitOf(battle, id);
  if (effect === 'eliminated') eliminate(battle, id);
  if (effect === 'hit') unit.hits++;
  // company/overwatch
  if (effect === 'shaken') Object.assign(unit, { shaken: true, overwatch: false });
}
