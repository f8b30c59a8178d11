import { FACINGS } from '#geometry/hex';
import { lowestBy } from '#support/choosing';
import { sum, withId } from '#support/lists';
import { refuseUnpowered } from '../activity/restraints';
import { designOf, isBase, shipOf, weaponOf, workingMounts } from '../battle';
import { boxesLost, restoreBox } from '../damage/boxes';
import { damageControlRating } from '../damage/repairs';
import { possibleShifts, refuseShift, shiftShields } from '../damage/shield-shift';
import { addShieldBoxes, REGENERATION_COST, shieldBoxesLost, shieldEnergy, spendOnShields } from '../damage/shields';
import type { Mount } from '../design';
import { type Energy, energy, minus, NO_ENERGY, plus, times } from '../energy';
import { chargeOf } from '../esg/charge';
import { refuseUnready } from '../fire/readiness';
import { armingCosts } from '../guns';
import { fightsOf } from '../marines/boarding';
import { isStalled } from '../movement/het';
import { turnModeOf } from '../movement/maneuvers';
import { engineLimit, speedLimit } from '../movement/speed';
import { hexesGivenUp, reduceSpeed } from '../movement/speed-changes';
import { loadableMounts, modesOf } from '../power/loading';
import { spillOverload } from '../power/photons';
import { isStranded } from '../seekers/plasma';
import type { Battle, Boons, Shield, Ship } from '../state';
import { isEsg, isHeavy } from '../weapons';
import type { CardMoment, CardPlay, CardUse } from './deck';

const HET_BONUS = 3;
const SPEED_BONUS = 4;

interface Effect {
  /** Why the card would do nothing for this ship, whatever the details of the play. */
  idle?(battle: Battle, ship: Ship, moment: CardMoment): string | false;
  /** What is wrong with the details. */
  wrong?(battle: Battle, ship: Ship, play: CardPlay, moment: CardMoment): string | false | undefined;
  /** The details with which a play starts out. */
  usual?(battle: Battle, ship: Ship): Partial<CardPlay>;
  apply(battle: Battle, ship: Ship, play: CardPlay): void;
}

const grants = (boons: Boons) => (_battle: Battle, ship: Ship) => {
  Object.assign(ship.boons, boons);
};

export function armedMounts(battle: Battle, ship: Ship): Mount[] {
  return [
    ...loadableMounts(battle, ship).filter(({ id }) => weaponOf(ship, id).arming > 0),
    ...workingMounts(battle, ship, isEsg).filter((mount) => chargeOf(ship, mount) > 0),
  ];
}

/** fc-madness/card-drain-heavy: a weapon holds only the least energy that would have armed it so far. */
export function energyDrained(battle: Battle, ship: Ship, { weapons = [], overload = NO_ENERGY }: CardPlay): Energy {
  const stored = armedMounts(battle, ship)
    .filter(({ id }) => weapons.includes(id))
    .flatMap((mount) =>
      isEsg(mount.type)
        ? energy(chargeOf(ship, mount))
        : armingCosts(battle.tables, mount).slice(0, weaponOf(ship, mount.id).arming),
    );
  return plus(overload, ...stored);
}

/** The heavy weapons that hold a shot, and so a mode. */
export function chargedMounts(battle: Battle, ship: Ship): Mount[] {
  return workingMounts(battle, ship, isHeavy).filter((mount) => !refuseUnready(battle, ship, mount));
}

const drainHeavy: Effect = {
  idle: (battle, ship) =>
    (armedMounts(battle, ship).length === 0 && 'No heavy weapon holds energy.') ||
    (refuseUnpowered(ship)?.reason ?? false),
  usual: (battle, ship) => ({
    weapons: armedMounts(battle, ship)
      .slice(-1)
      .map(({ id }) => id),
  }),
  wrong(battle, ship, play, moment) {
    const { weapons = [], overload = 0, holding = 0 } = play;
    const freed = energyDrained(battle, ship, play);
    if (weapons.some((id) => !withId(armedMounts(battle, ship), id))) return 'Only an armed weapon can be drained.';
    if (overload > ship.overloadPool) return 'It has not that much overload energy.';
    if (holding > (moment === 'plot' ? freed : 0))
      return 'Holding costs are paid with the plot, out of what is drained.';
    return freed === 0 && 'Choose something to drain.';
  },
  apply(battle, ship, play) {
    const { weapons = [], overload = NO_ENERGY, holding = NO_ENERGY } = play;
    ship.energy = plus(ship.energy, holding, times(minus(energyDrained(battle, ship, play), holding), 1 / 2));
    ship.overloadPool = minus(ship.overloadPool, overload);
    for (const id of weapons) Object.assign(weaponOf(ship, id), { arming: 0, held: false, ammunition: 0 });
    spillOverload(battle, ship);
  },
};

/** fc-madness/card-shield-shift */
const shieldShift: Effect = {
  idle: (battle, ship) =>
    FACINGS.every((shield) => shieldBoxesLost(battle, ship, shield) === 0) && 'Its shields are whole.',
  usual: (battle, ship) => ({ shift: lowestBy(possibleShifts(battle, ship), ({ to }) => ship.shields[to] ?? 0)[0] }),
  wrong(battle, ship, { shift, boxes = [] }) {
    const boxesGained = (shield: Shield) =>
      (shift?.boxes ?? 0) * (Number(shield === shift?.to) - Number(shield === shift?.from));
    if (
      FACINGS.some(
        (shield) => (boxes[shield] ?? 0) > Math.max(0, shieldBoxesLost(battle, ship, shield) - boxesGained(shield)),
      )
    )
      return 'Only lost boxes can be repaired.';
    if (times(REGENERATION_COST, sum(boxes)) > shieldEnergy(ship)) return 'It cannot pay 2 energy for each box.';
    return shift ? refuseShift(battle, ship, shift)?.reason : sum(boxes) === 0 && 'Shift or repair some boxes.';
  },
  apply(_battle, ship, { shift, boxes = [] }) {
    if (shift) shiftShields(ship, shift);
    spendOnShields(ship, times(REGENERATION_COST, sum(boxes)));
    for (const shield of FACINGS) addShieldBoxes(ship, shield, boxes[shield] ?? 0);
  },
};

/** What each use does. It changes only the open state, so that a panel can show the result before the card is played. */
export const EFFECTS: Record<CardUse, Effect> = {
  // fc-madness/card-drain-capacitor
  'drain-capacitor': {
    idle: (_battle, ship) =>
      (ship.capacitor === 0 && 'Its capacitor is empty.') || (refuseUnpowered(ship)?.reason ?? false),
    apply: (_battle, ship) => Object.assign(ship, { energy: plus(ship.energy, ship.capacitor), capacitor: NO_ENERGY }),
  },
  'drain-heavy': drainHeavy,
  repairs: {
    idle: (_battle, ship) => ship.boons.repairs !== undefined && 'Its crews are at work already.',
    apply(battle, ship) {
      const timing = battle.window?.moment === 'damaged' ? 'at-once' : 'late';
      ship.boons.repairs = battle.window ? timing : 'doubled';
    },
  },
  'erase-damcon': {
    idle: (battle, ship) =>
      boxesLost(battle, ship, { system: 'damageControl' }) === 0 && 'Its damage control is whole.',
    apply: (_battle, ship) => restoreBox(ship, { system: 'damageControl' }),
  },
  'ignore-excess': {
    apply(battle, ship) {
      ship.boons.ignoredHits = (ship.boons.ignoredHits ?? 0) + damageControlRating(battle, ship);
    },
  },
  'destroyed-launcher': {
    idle: (_battle, ship) => !Object.values(ship.weapons).some(isStranded) && 'No wrecked launcher holds a torpedo.',
    apply: grants({ wholeLaunchers: true }),
  },
  'shield-shift': shieldShift,
  'sharp-turn': {
    idle: (battle, ship) => ship.straight >= turnModeOf(battle, ship) && 'It can turn already.',
    apply: grants({ sharpTurn: true }),
  },
  // fc-madness/card-sideslip
  sideslip: {
    idle: (_battle, ship) => ship.maySlip && 'It can sideslip already.',
    apply: (_battle, ship) => Object.assign(ship, { maySlip: true }),
  },
  // fc-madness/card-het
  het: {
    idle(battle, ship) {
      const margin = battle.breakdowns.find((each) => each.ship === ship.id)?.margin;
      return (
        (margin === undefined || (designOf(battle, ship).breakdown !== null && margin > HET_BONUS)) &&
        'Three off the die would not save it.'
      );
    },
    apply(battle, ship) {
      battle.breakdowns = battle.breakdowns.filter((each) => each.ship !== ship.id);
    },
  },
  'extra-tac': {
    idle: (_battle, ship) => ship.thisTurn.tacs.length === 0 && 'It has not yet made its own.',
    apply: grants({ extraTac: true }),
  },
  acceleration: {
    idle: (battle, ship) =>
      (ship.thisTurn.mayAccelerate && 'It may accelerate already.') || (isBase(battle, ship) && 'A base cannot move.'),
    apply(_battle, ship) {
      ship.thisTurn.mayAccelerate = true;
      ship.speedBonus = SPEED_BONUS;
    },
  },
  'ignore-limit': {
    idle: (battle, ship) =>
      [false, true].every((reverse) => speedLimit(battle, ship, reverse) === engineLimit(battle, ship, reverse)) &&
      'Only its engines limit it.',
    apply: grants({ ignoresLimit: true }),
  },
  'reduce-speed': {
    idle: (battle, ship) => (ship.speed < 4 && 'It is too slow.') || (isStalled(battle, ship) && 'It has broken down.'),
    usual: () => ({ by: 4 }),
    wrong: (battle, ship, { by = 0 }) =>
      ((![4, 8].includes(by) || by > ship.speed) && 'It slows by 4 or 8, and not below 0.') ||
      (hexesGivenUp(battle, ship, by) === 0 && 'That would free no energy.'),
    apply: (battle, ship, { by = 0 }) => reduceSpeed(battle, ship, by),
  },
  'full-reinforcement': {
    idle: (_battle, ship) => ship.speed === 0 && 'It is stopped.',
    apply: grants({ fullReinforcement: true }),
  },
  'move-priority': {
    idle: (_battle, ship) => ship.boons.movesLast === true && 'It is moving last.',
    apply: grants({ movesLast: true }),
  },
  'adjust-range': {
    idle: (_battle, ship) => ship.boons.rangeShift !== undefined && 'Its range has been adjusted on this impulse.',
    usual: () => ({ by: -2 }),
    wrong: (_battle, _ship, { by = 0 }) => ![1, 2].includes(Math.abs(by)) && 'The range changes by 1 or 2.',
    apply: (_battle, ship, { by = 0 }) => Object.assign(ship.boons, { rangeShift: by }),
  },
  'ignore-orders': {
    idle: (battle, ship) => chargedMounts(battle, ship).length === 0 && 'No heavy weapon is ready.',
    usual: (battle, ship) => ({
      modes: Object.fromEntries(chargedMounts(battle, ship).map(({ id }) => [id, 'standard'])),
    }),
    wrong: (battle, ship, { modes = {} }) =>
      Object.entries(modes).some(
        ([id, mode]) =>
          !chargedMounts(battle, ship).some(
            (mount) => mount.id === id && modesOf(battle, mount, weaponOf(ship, id).held).includes(mode),
          ),
      ) && 'Name only ready heavy weapons, and modes that they have.',
    apply: (_battle, ship, { modes = {} }) => Object.assign(ship.boons, { modes: { ...modes } }),
  },
  lend: {
    idle: (battle) => battle.offer !== null && 'One offer at a time.',
    usual: () => ({ sort: 'damage-control' }),
    wrong: (_battle, _ship, { sort }) => sort === undefined && 'Name the card to offer.',
    apply: (battle, ship, { sort }) => Object.assign(battle, { offer: { ship: ship.id, sort } }),
  },
  marines: {
    usual: (battle, ship) => ({ aboard: fightsOf(battle, ship)[0]?.id }),
    wrong: (battle, ship, { aboard = ship.id }) =>
      !withId(fightsOf(battle, ship), aboard) && 'Name a fight on this ship, or on one that it boarded this turn.',
    apply(battle, ship, { aboard = ship.id }) {
      const { boons } = shipOf(battle, aboard);
      boons.rallied = [...(boons.rallied ?? []), ship.side];
    },
  },
  transport: {
    apply: grants({ moreSquads: true }),
  },
};
