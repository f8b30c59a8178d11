import { FACING_LETTERS, makeHexNumber } from '#geometry/hex';
import { ownDesigns, ownTables, type PositionWriter, unlessUsual, unusualFields } from '#kit/position-writer';
import { isInPlay, shipOf } from '#rules/mneme/battle';
import { isCharacter, officersOf } from '#rules/mneme/crew';
import { hasEscaped } from '#rules/mneme/damage/losses';
import { isWrecked } from '#rules/mneme/damage/systems';
import { newShip } from '#rules/mneme/scenario/new-ship';
import { conditionSpec, underWayFields } from '#rules/mneme/scenario/under-way';
import { SHIPPED_DESIGNS, SHIPPED_TABLES } from '#rules/mneme/shipped';
import type { Battle, Ship, Station } from '#rules/mneme/state';
import type { Mneme } from '#rules/mneme/types';
import { required } from '#support/lookup';

const STORES = ['missiles', 'sand', 'spares', 'fuel'] as const;

const roundOf = ({ round, order }: Battle) => (order.length === 0 ? round + 1 : round);
const freshOf = (battle: Battle, { id, name, side, seat, hex, heading, carrier, initiative, ...ship }: Ship) =>
  newShip(required(battle.designs[ship.design], 'design'), { id, name, side, seat, hex, heading, carrier, initiative });
const placeOf = ({ hex, heading }: Pick<Ship, 'hex' | 'heading'>) => ({
  hex: makeHexNumber(hex),
  heading: FACING_LETTERS[heading],
});

const writtenDamage = ({ systems }: Ship) =>
  systems.flatMap(({ id, damage }) => (damage > 0 ? { system: id, points: damage } : []));

const writtenStation = ({ rads, reactions, commitment, bonuses, isInspired }: Station) => ({
  rads: unlessUsual(rads, 0),
  reactions: reactions.filter((source) => source !== 'standard'),
  commitment: commitment ?? undefined,
  bonuses,
  isInspired: unlessUsual(isInspired, false),
});

export const position: PositionWriter<Mneme> = {
  opens: ({ type }) => type === 'roundBegan',
  momentOf: (battle) => `round ${roundOf(battle)}`,
  passing: ['start', 'salvos', ...Object.keys(underWayFields)],

  board: ({ open: battle }) => ({
    turnLimit: battle.roundLimit,
    start: unlessUsual({ round: roundOf(battle) }, { round: 1 }),
    // mneme/random-morale: it has been rolled.
    houseRules: { ...battle.houseRules, ...(battle.order.length > 0 && { randomMorale: false }) },
    map: battle.map,
    convoy: battle.convoy !== null && isInPlay(shipOf(battle, battle.convoy)) ? battle.convoy : undefined,
    salvos: battle.salvos.map((salvo) => {
      const { owner, operator, target, count, flown, isHidden } = salvo;
      return { owner, operator, target, count, ...placeOf(salvo), flown, hidden: unlessUsual(isHidden, false) };
    }),
    designs: ownDesigns(battle.designs, SHIPPED_DESIGNS),
    tables: ownTables(battle.tables, SHIPPED_TABLES),
  }),

  // mneme/round-end: it would be taken off as the round ends, with whatever is aboard.
  isDoomed: (battle, ship: Ship) =>
    [ship, ...(ship.status === 'docked' ? [shipOf(battle, ship.carrier ?? undefined)] : [])].some(
      (each) => isWrecked(battle, each) || !officersOf(each).some(isCharacter),
    ),

  fate: (_, ship: Ship) => ({
    fate: isInPlay(ship) ? 'destroyed' : ship.status,
    ...placeOf(ship),
    // mneme/morale: it still counts among the side's losses.
    damage: hasEscaped(ship) ? writtenDamage(ship) : undefined,
  }),

  place({ open: battle }, ship: Ship) {
    const fresh = freshOf(battle, ship);
    const lasting = (field: 'patchedUntil' | 'offUntil') =>
      Object.fromEntries(
        ship.systems.flatMap((system) => (system[field] >= battle.round ? [[system.id, system[field]]] : [])),
      );
    return {
      ...(ship.status === 'docked' ? { aboard: ship.carrier } : placeOf(ship)),
      initiative: ship.initiative ?? undefined,
      morale: unlessUsual(ship.morale, 'indifferent'),
      lock: ship.lock?.target,
      condition: unusualFields(ship, fresh, ...conditionSpec.keyof().options),
      stance: unusualFields(ship.stance, fresh.stance),
      crew: Object.fromEntries(ship.crew.map((station) => [station.role, writtenStation(station)])),
      patchedUntil: lasting('patchedUntil'),
      offUntil: lasting('offUntil'),
    };
  },

  damage({ open: battle }, ship: Ship) {
    const fresh = freshOf(battle, ship);
    return {
      damage: writtenDamage(ship),
      wounds: Object.fromEntries(ship.crew.map(({ role, wounds }) => [role, unlessUsual(wounds, 0)])),
      ...Object.fromEntries(STORES.map((store) => [store, unlessUsual(ship[store], fresh[store])])),
    };
  },
};
