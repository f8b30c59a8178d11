import type { Game, SideId } from '#engine/contract';
import type { Random } from '#engine/random';
import { sequence } from '#support/lists';
import { mountOf, secretsOf, shipOf, weaponOf } from '../battle';
import { CARD_SORTS } from '../cards/deck';
import { HAND_SIZE } from '../cards/hands';
import { legalManeuvers, turnModeOf } from '../movement/maneuvers';
import { modesOf } from '../power/loading';
import { samplePlot } from '../questions/plot';
import type { Secrets, Ship } from '../state';
import type { Fc } from '../types';

function mapValues<From, To>(record: Record<string, From>, remake: (key: string) => To): Record<string, To> {
  return Object.fromEntries(Object.keys(record).map((key) => [key, remake(key)]));
}

export function disguise({ open: battle, secrets }: Game<Fc>, side: SideId, random: Random): Secrets {
  const { plots, modes, moves, hands, draws } = secretsOf(secrets, side);
  const anyMove = (ship: Ship) => ({ maneuver: random.pick(legalManeuvers(ship, turnModeOf(battle, ship))) });
  const anyModes = (ship: Ship) =>
    mapValues(modes[ship.id] ?? {}, (weapon) =>
      random.pick(modesOf(battle, mountOf(battle, ship, weapon), weaponOf(ship, weapon).held)),
    );
  const anyCards = (count: number) => sequence(count).map(() => random.pick(CARD_SORTS));
  return {
    plots: mapValues(plots, (id) => samplePlot(battle, shipOf(battle, id), random)),
    modes: mapValues(modes, (id) => anyModes(shipOf(battle, id))),
    moves: mapValues(moves, (id) => anyMove(shipOf(battle, id))),
    hands: mapValues(hands, (id) => anyCards(shipOf(battle, id).cards)),
    draws: mapValues(draws, () => anyCards(random.int(0, HAND_SIZE))),
  };
}
