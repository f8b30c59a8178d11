import type { Refusal } from '#engine/contract';
import { firstOf } from '#support/choosing';
import { hasRepeats } from '#support/lists';
import { required } from '#support/lookup';
import { refuseAbsent, stationOf } from '../crew';
import type { Station } from '../state';
import { refusal } from '../types';
import type { Deed } from './action';

export function refuseNamed({ ship, action }: Deed, most: number): Refusal | undefined {
  const named = action.for ?? [];
  if (named.length === 0 || named.length > most || hasRepeats(named))
    return refusal(
      'mneme/crew',
      most === 1 ? 'Name one officer who benefits.' : 'Name the officers who benefit, once each.',
    );
  return firstOf(named, (role) => refuseAbsent(ship, role));
}

export function beneficiaryOf({ ship, action }: Deed): Station {
  return stationOf(ship, required(action.for?.[0], 'officer who benefits'));
}
