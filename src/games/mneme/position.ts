import { FACING_LETTERS, makeHexNumber } from '#geometry/hex';
import { ownDesigns, ownTables, type PositionWriter, unlessUsual } from '#kit/position-writer';
import { designOf, isInPlay, shipOf } from '#rules/mneme/battle';
import { isCharacter, officersOf } from '#rules/mneme/crew';
import { isWrecked } from '#rules/mneme/damage/systems';
import { newShip } from '#rules/mneme/scenario/new-ship';
import { SHIPPED_DESIGNS, SHIPPED_TABLES } from '#rules/mneme/shipped';
import type { Battle, Ship } from '#rules/mneme/state';
import type { Mneme } from '#rules/mneme/types';

const STORES = ['missiles', 'sand', 'spares', 'fuel'] as const;

const turnsOver = ({ round }: Battle) => Math.max(0, round - 1);

export const position: PositionWriter<Mneme> = {
  turnsOver,
  board: ({ open: battle }) => ({
    turnLimit: battle.roundLimit - turnsOver(battle),
    map: battle.map,
    convoy: battle.convoy !== null && isInPlay(shipOf(battle, battle.convoy)) ? battle.convoy : undefined,
    designs: ownDesigns(battle.designs, SHIPPED_DESIGNS),
    tables: ownTables(battle.tables, SHIPPED_TABLES),
  }),

  // mneme/round-end: it would be taken off as the round ends, with whatever is aboard.
  isDoomed: (battle, ship: Ship) =>
    [ship, ...(ship.status === 'docked' ? [shipOf(battle, ship.carrier ?? undefined)] : [])].some(
      (each) => isWrecked(battle, each) || !officersOf(each).some(isCharacter),
    ),

  place: (_, { status, carrier, hex, heading, initiative, morale }: Ship) => ({
    ...(status === 'docked' ? { aboard: carrier } : { hex: makeHexNumber(hex), heading: FACING_LETTERS[heading] }),
    initiative: initiative ?? undefined,
    morale: unlessUsual(morale, 'indifferent'),
  }),

  damage({ open: battle }, ship: Ship) {
    const fresh = newShip(designOf(battle, ship), ship);
    return {
      damage: ship.systems.flatMap(({ id, damage }) => (damage > 0 ? { system: id, points: damage } : [])),
      wounds: Object.fromEntries(ship.crew.map(({ role, wounds }) => [role, unlessUsual(wounds, 0)])),
      ...Object.fromEntries(STORES.map((store) => [store, unlessUsual(ship[store], fresh[store])])),
    };
  },
};
