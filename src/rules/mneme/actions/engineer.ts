import type { Refusal } from '#engine/contract';
import { dropLocksOn } from '../damage/losses';
import { refuseRepair, settleRepair } from '../damage/repairs';
import { findSystem, isDamaged, isWorking, thrustOf } from '../damage/systems';
import { cutThrust } from '../helm';
import { PART_NAMES } from '../names';
import { dm } from '../tasks';
import { refusal } from '../types';
import type { ActionRule, Deed } from './action';
import { beneficiaryOf, refuseBeneficiaries } from './action';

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

/** mneme/engineer-actions */
export const ENGINEER_ACTIONS = {
  repair: {
    ...common,
    name: 'Damage Control',
    rule: 'mneme/damage-control',
    refuse: ({ battle, ship, action }) => refuseRepair(battle, ship, action.system),
    perform: (tx, { ship, action }, effect) => settleRepair(tx, ship.id, action.system ?? '', effect),
  },
  optimize: {
    ...common,
    name: 'Optimize',
    refuse: (deed) => refuseBeneficiaries(deed, 1),
    change(deed) {
      beneficiaryOf(deed).bonuses.push({ label: 'optimized', value: 1, rule, on: 'every-roll' });
    },
  },
  'red-line': {
    ...common,
    name: 'Red Line',
    isCountedOn: true,
    refuse({ battle, ship }) {
      if (thrustOf(battle, ship) === 0) return refusal(rule, `${ship.name} has no thrust to boost.`);
      return ship.spares > 0 ? undefined : refusal(rule, 'It takes a spare, and none is left.');
    },
    change({ ship }) {
      ship.spares -= 1;
      ship.stance.isRedLined = true;
    },
  },
  'go-dark': {
    ...common,
    name: 'Go Dark',
    refuse: ({ ship }) => (ship.isDark ? refusal(rule, `${ship.name} is dark already.`) : undefined),
    change({ battle, ship }) {
      ship.isDark = true;
      cutThrust(ship);
      dropLocksOn(battle, ship.id);
    },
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
