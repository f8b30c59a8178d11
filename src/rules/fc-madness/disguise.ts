import type { Game, SideId } from '../../engine/contract';
import type { Random } from '../../engine/random';
import { mountOf, secretsOf, shipOf } from './battle';
import { legalManeuvers, turnModeOf } from './maneuvers';
import { modesOf } from './plot';
import { samplePlot } from './questions/plot';
import type { Secrets, Ship } from './state';
import type { Fc } from './types';

function mapValues<From, To>(record: Record<string, From>, remake: (key: string) => To): Record<string, To> {
  return Object.fromEntries(Object.keys(record).map((key) => [key, remake(key)]));
}

export function disguise({ open: battle, secrets }: Game<Fc>, side: SideId, random: Random): Secrets {
  const { plots, modes, moves } = secretsOf(secrets, side);
  const anyMove = (ship: Ship) => random.pick(legalManeuvers(ship, turnModeOf(battle, ship)));
  const anyModes = (ship: Ship) =>
    mapValues(modes[ship.id] ?? {}, (weapon) => random.pick(modesOf(mountOf(battle, ship, weapon))));
  return {
    plots: mapValues(plots, (id) => samplePlot(battle, shipOf(battle, id), random)),
    modes: mapValues(modes, (id) => anyModes(shipOf(battle, id))),
    moves: mapValues(moves, (id) => anyMove(shipOf(battle, id))),
  };
}
