import type { Refusal } from '#engine/contract';
import { sum } from '#support/lists';
import { counted } from '#support/words';
import { GUNNERS } from '../crew';
import { loseFuel } from '../damage/hits';
import { dropLocksOn } from '../damage/losses';
import { mend, refuseRepair, repairBy, repairDifficulty, settleRepair } from '../damage/repairs';
import { findSystem, harmOf, isDamaged, isWorking, systemOf, thrustOf } from '../damage/systems';
import type { Role } from '../design';
import { cutThrust } from '../helm';
import { PART_NAMES } from '../names';
import type { System } from '../state';
import type { Part } from '../tables';
import { dm, halfOf } from '../tasks';
import { type MnemeTransaction, refusal } from '../types';
import type { ActionRule, Deed } from './action';
import { beneficiaryOf, deedOf, refuseBeneficiaries } from './action';
import { RED_LINE } from './red-line';

const rule = 'mneme/engineer-actions';
const common = { rule, roles: ['engineer'], cost: 'significant', dms: () => [] } as const;

function refuseJump({ battle, ship }: Deed): Refusal | undefined {
  if (!findSystem(ship, 'jump')) return refusal(rule, `${ship.name} has no J-drive.`);
  if (battle.convoy !== null && battle.round < battle.roundLimit)
    return refusal('mneme/victory', `Nobody can jump before round ${battle.roundLimit}.`);
  const failed = (['jump', 'plant', 'bridge'] as const).find((part) => !isWorking(battle, ship, part));
  if (failed) return refusal('mneme/component-damage', `${ship.name} cannot jump with the ${PART_NAMES[failed]} out.`);
  if (ship.fuel === 0) return refusal(rule, `${ship.name} has no fuel.`);
  return ship.isDark ? refusal(rule, `${ship.name} must first start up.`) : undefined;
}

export const OPTIMIZED: readonly Role[] = ['navcomm', 'pilot', ...GUNNERS];
/** What these do does not go by their condition. */
const PASSIVE_PARTS: readonly Part[] = ['hull', 'armour', 'hold'];

/** Damaged or disabled, and the worse for it. */
export function canBeWorkedAround(system: System): boolean {
  return !PASSIVE_PARTS.includes(system.part) && ['damaged', 'disabled'].includes(harmOf(system));
}

/** mneme/work-around: it costs the system's tons in spares. */
function refuseWorkAround({ ship, action }: Deed): Refusal | undefined {
  const system = findSystem(ship, action.system);
  if (!system || !canBeWorkedAround(system))
    return refusal('mneme/work-around', 'That needs a working part of the ship that is damaged or disabled.');
  if (system.hp <= ship.spares) return undefined;
  return refusal('mneme/work-around', `It takes ${counted(system.hp, 'spare')}, and ${ship.spares} are left.`);
}

function darken({ battle, ship }: Deed): void {
  cutThrust(Object.assign(ship, { isDark: true, isFound: false }));
  dropLocksOn(battle, ship.id);
}

/** mneme/go-dark: it dumps 1D6% of its fuel for each point of Thrust, less the Effect. */
function goDark(tx: MnemeTransaction, { battle, ship, action }: Deed, effect: number): void {
  if (effect < 0) return;
  const rule = 'mneme/go-dark';
  const die = sum(tx.roll({ seat: ship.seat, count: 1, purpose: `${ship.name}: fuel dumped`, rule }));
  tx.announce({ type: 'acted', rule, ship: ship.id, action, effect }, (draft) =>
    darken(deedOf(draft, ship.id, action)),
  );
  loseFuel(tx, ship.id, Math.max(0, die * thrustOf(battle, ship) - effect));
}

/** mneme/engineer-actions */
export const ENGINEER_ACTIONS = {
  repair: {
    ...common,
    name: 'Damage Control',
    rule: 'mneme/damage-control',
    refuse: ({ battle, ship, action }) => refuseRepair(battle, ship, action.system),
    difficulty: ({ ship, action }) => repairDifficulty(systemOf(ship, action.system)),
    change({ battle, ship, action: { system = '' } }, effect) {
      const { points, spares } = repairBy(battle, ship, system, effect);
      mend(battle, ship, system, points, spares);
    },
    perform: (tx, { ship, action }, effect) => settleRepair(tx, ship.id, action.system ?? '', effect),
  },
  'work-around': {
    ...common,
    name: 'Work Around',
    rule: 'mneme/work-around',
    isCountedOn: true,
    refuse: refuseWorkAround,
    change({ battle, ship, action }) {
      const system = systemOf(ship, action.system);
      system.patchedUntil = battle.round + 1;
      ship.spares -= system.hp;
    },
  },
  optimize: {
    ...common,
    name: 'Optimize',
    refuse: (deed) =>
      refuseBeneficiaries(deed, 1) ??
      (OPTIMIZED.includes(beneficiaryOf(deed).role)
        ? undefined
        : refusal(rule, 'Optimize is for the NavComm, the pilot or a gunner.')),
    change(deed, effect) {
      beneficiaryOf(deed).bonuses.push({ label: 'optimized', value: halfOf(effect), rule, on: 'every-roll' });
    },
  },
  'red-line': RED_LINE,
  'go-dark': {
    ...common,
    name: 'Go Dark',
    rule: 'mneme/go-dark',
    refuse({ ship }) {
      if (ship.isDark) return refusal('mneme/go-dark', `${ship.name} is dark already.`);
      return ship.stance.isBlackedOut
        ? undefined
        : refusal('mneme/go-dark', 'The NavComm must first order a Black-out.');
    },
    change: darken,
    perform: goDark,
  },
  'start-up': {
    ...common,
    name: 'Start Up',
    isCountedOn: true,
    refuse: ({ ship }) => (ship.isDark ? undefined : refusal(rule, `${ship.name} has not gone dark.`)),
    change({ ship }) {
      ship.isDark = false;
    },
  },
  jump: {
    ...common,
    name: 'Jump',
    refuse: refuseJump,
    dms: ({ battle, ship }) => [
      ...dm('no plot', !ship.hasJumpPlot && -4, rule),
      ...dm('damaged J-drive', isDamaged(battle, ship, 'jump') && -2, 'mneme/component-damage'),
    ],
    change({ ship }) {
      ship.isJumping = true;
    },
  },
} satisfies Record<string, ActionRule>;
