import type { Refusal } from '#engine/contract';
import { lowestBy } from '#support/choosing';
import { fire, volleyOf } from '../combat/attack';
import { abandon } from '../combat/casualties';
import { type Design, designSchema } from '../design';
import { idsOf, tell } from '../events';
import { DEEP_SPACE, SURFACE } from '../map';
import { newUnit } from '../new-unit';
import type { TargetOrder } from '../order-schema';
import { refuseDogfight, refuseScreened } from '../small-craft/patrols';
import type { Unit, UnitId, War } from '../state';
import { type FlashpointTransaction, type OrderRule, refuseIf } from '../types';
import { cargoOf, designOf, isCapital, isKind, refuseAboard, refuseCost, unitOf } from '../war';
import { boardersOf, deflagIfTaken, troopsAboard } from './deflagging';

const CREW = { ucr: 10, strengthPerAp: 10 };

/** No scenario's id has a colon, so the ids made here never collide with one. */
export const crewIdOf = (id: string) => `crew:${id}`;
export const isCrew = ({ id }: { id: string }) => id.startsWith(crewIdOf(''));

/** flashpoint/boarding */
function crewDesignOf(ship: Design): Design {
  const strength = Math.max(1, ship.ap * CREW.strengthPerAp);
  const weapons = [{ type: 'ground', damage: strength }];
  const crew = designSchema.parse({
    id: 'crew',
    name: 'Crew',
    kind: 'infantry',
    ucr: CREW.ucr,
    hull: strength,
    weapons,
  });
  return { ...crew, id: crewIdOf(ship.id) };
}

export function musterCrew(war: War, ship: Unit): void {
  const id = crewIdOf(ship.id);
  const known = war.units[id];
  // A crew that is fighting, or has died in this battle, is not replaced.
  if (known?.side === ship.side && (known.carrier !== null || known.hull === 0)) return;
  const design = crewDesignOf(designOf(war, ship));
  war.designs[design.id] = design;
  war.units[id] = {
    ...newUnit(design, { ...ship, id, name: `${ship.name} crew` }),
    carrier: ship.id,
    isRelief: ship.isRelief,
  };
}

/** The infantry that an order to board sends in: an auxiliary's passengers, or the unit itself. */
export function partyOf(war: War, unit: Unit): Unit[] {
  return [unit, ...cargoOf(war, unit)].filter((each) => isKind(war, each, 'infantry'));
}

function refuseFromSpace(war: War, unit: Unit, ship: Unit): Refusal | undefined {
  const rule = 'flashpoint/boarding';
  return (
    refuseIf(!isKind(war, unit, 'auxiliary'), rule, 'In space, only an auxiliary can put a party aboard.') ??
    refuseIf(partyOf(war, unit).length === 0, rule, `${unit.name} carries no infantry.`) ??
    refuseIf(
      !ship.isDisabled || ship.towedBy === null,
      rule,
      `${ship.name} must be disabled and under tractor lock.`,
    ) ??
    (war.battle ? refuseAboard(war, unit) : undefined) ??
    refuseIf(
      unit.place !== ship.place || unit.system !== ship.system,
      rule,
      `${unit.name} must be in the same grid as ${ship.name}.`,
    ) ??
    refuseIf(ship.place === DEEP_SPACE, 'flashpoint/deep-space', 'There is no boarding in deep space.') ??
    refuseDogfight(war, unit) ??
    refuseScreened(war, unit, ship) ??
    refuseCost(unit, war.tables.costs.troops)
  );
}

/** flashpoint/capital-landing */
function refuseFromGround(war: War, unit: Unit): Refusal | undefined {
  const isReady = isKind(war, unit, 'infantry') && unit.place === SURFACE;
  return (
    refuseIf(!isReady, 'flashpoint/capital-landing', 'A landed ship is boarded by infantry on the surface.') ??
    refuseIf(unit.deeds.length > 0, 'flashpoint/ground-combat', `${unit.name} has acted in this turn.`)
  );
}

function takeShots(tx: FlashpointTransaction, ship: UnitId, ofBoarders: boolean): void {
  const troops = () => troopsAboard(tx.open, unitOf(tx.open, ship));
  const { side } = unitOf(tx.open, ship);
  for (const { id } of troops().filter((unit) => (unit.side !== side) === ofBoarders)) {
    tx.note((war) => {
      unitOf(war, id).deeds = [];
    });
    const unit = unitOf(tx.open, id);
    const foes = troops().filter((other) => other.side !== unit.side);
    const [weakest] = lowestBy(foes, (foe) => volleyOf(tx.open, [unit], foe).left.hull);
    if (weakest) fire(tx, [unit], weakest);
  }
}

/** Enough for any fight in which somebody can do harm. */
const MOST_EXCHANGES = 50;

/** flashpoint/prizes: outside a battle, a boarding action is fought to its end at once, defenders first. */
export function fightOut(tx: FlashpointTransaction, ship: UnitId): void {
  const boarders = () => boardersOf(tx.open, unitOf(tx.open, ship));
  for (let exchange = 0; exchange < MOST_EXCHANGES && boarders().length > 0; exchange++) {
    takeShots(tx, ship, false);
    takeShots(tx, ship, true);
  }
  abandon(tx, 'flashpoint/prizes', boarders());
}

export const board: OrderRule<TargetOrder> = {
  betweenBattles: true,

  refuse(war, unit, { target }) {
    const ship = unitOf(war, target);
    return (
      refuseIf(
        !isCapital(war, ship) || ship.side === unit.side,
        'flashpoint/boarding',
        'Only an enemy capital ship can be boarded.',
      ) ?? (ship.place === SURFACE ? refuseFromGround(war, unit) : refuseFromSpace(war, unit, ship))
    );
  },

  apply(tx, units, { target }) {
    const party = idsOf(units.flatMap((unit) => partyOf(tx.open, unit)));
    tell(tx, { type: 'boarded', rule: 'flashpoint/boarding', units: party, target }, (war) => {
      for (const unit of units) if (isKind(war, unit, 'auxiliary')) unitOf(war, unit.id).ap -= war.tables.costs.troops;
      for (const id of party) Object.assign(unitOf(war, id), { carrier: target, place: null, deeds: ['unloaded'] });
      musterCrew(war, unitOf(war, target));
    });
    deflagIfTaken(tx, target);
    if (!tx.open.battle) fightOut(tx, target);
  },
};
