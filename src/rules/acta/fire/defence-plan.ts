import { chanceOfAtLeast, expectation, type Odds, oddsOfDie, oddsOfTotal } from '#engine/odds';
import { sequence, sum } from '#support/lists';
import { beamsFree } from '../close-quarters/tractors';
import type { Battle, DefenceKind } from '../state';
import {
  type Defence,
  defencesOpen,
  defenderOf,
  type Gun,
  gunsFor,
  neededBy,
  refuseDefence,
  systemAt,
  TRACTOR_CATCHES,
} from './defence';
import { strengthOf } from './waves';

/** How many seekers the guns would stop, were there enough to hit. */
function oddsOfGuns(battle: Battle, guns: readonly Gun[]): Odds {
  return oddsOfTotal(
    guns.flatMap((gun) => {
      const { dice, weapon } = systemAt(battle, gun);
      const needed = weapon.type === 'drone' ? 1 : neededBy(battle, gun);
      return sequence(dice).map(() => oddsOfDie((die) => Number(die >= needed)));
    }),
  );
}

function oddsOfBeams(beams: readonly number[]): Odds {
  const [slips = 0] = oddsOfDie((die) => Number(die >= TRACTOR_CATCHES));
  return oddsOfTotal(beams.map((count) => [slips ** count, 1 - slips ** count]));
}

/** How many seekers the guns or beams stop on average, and the chance that they leave none. */
export function prospectOf(
  battle: Battle,
  defence: { guns: Gun[] } | { beams: number[] },
): { mean: number; ofAll: number } {
  const strength = strengthOf(battle.wave);
  const odds = 'guns' in defence ? oddsOfGuns(battle, defence.guns) : oddsOfBeams(defence.beams);
  return {
    mean: sum(odds.map((chance, hits) => chance * Math.min(hits, strength))),
    ofAll: chanceOfAtLeast(odds, strength),
  };
}

/** acta/add-wave: the chance that an ADD loses a point in stopping the wave. */
export const riskToRating = ({ wave }: Battle): number => 1 - (5 / 6) ** strengthOf(wave);

/** The shortest-ranged first, until they can be expected to do the job. */
function enoughGuns(battle: Battle, type: 'drones' | 'phasers'): Gun[] {
  const guns: Gun[] = [];
  let expected = 0;
  const rangeOf = (gun: Gun) => systemAt(battle, gun).weapon.range;
  for (const gun of gunsFor(battle, type).toSorted((one, other) => rangeOf(one) - rangeOf(other))) {
    if (expected >= strengthOf(battle.wave) - 0.2) break;
    if (refuseDefence(battle, { type, guns: [...guns, gun] })) continue;
    guns.push(gun);
    expected += expectation(oddsOfGuns(battle, [gun]));
  }
  return guns;
}

/** So many beams, shared as evenly as may be among so many drones. */
export function spreadBeams(beams: number, drones: number): number[] {
  return sequence(Math.min(beams, drones)).map((drone) => Math.ceil((beams - drone) / drones));
}

export function usualUseOf(battle: Battle, type: DefenceKind): Defence {
  if (type === 'drones' || type === 'phasers') return { type, guns: enoughGuns(battle, type) };
  if (type !== 'tractors') return { type };
  return { type, beams: spreadBeams(beamsFree(battle, defenderOf(battle)), strengthOf(battle.wave)) };
}

/** ADDs first, since they stop everything; then phasers, drones and tractors. */
export function usualDefence(battle: Battle): Defence {
  const open = defencesOpen(battle);
  const kind = (['add', 'rack', 'phasers', 'drones', 'tractors'] as const).find((each) => open.includes(each));
  return kind ? usualUseOf(battle, kind) : { type: 'done' };
}
