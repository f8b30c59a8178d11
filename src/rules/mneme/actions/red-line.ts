import type { Refusal } from '#engine/contract';
import { counted } from '#support/words';
import { designOf } from '../battle';
import { conditionOf, findSystem, type RedLinePart, thrustOf, works } from '../damage/systems';
import { GUNS } from '../design';
import type { Battle, Ship } from '../state';
import { refusal } from '../types';
import type { Action, ActionRule, Deed } from './action';

const rule = 'mneme/red-line';
const ROUNDS_BESIDE_THE_EFFECT = 6;

const partIn = ({ gun }: Action): RedLinePart => gun ?? 'drive';

function turretsWith(battle: Battle, ship: Ship, gun: RedLinePart): number {
  return ship.systems.filter(
    (system) =>
      system.part === 'turret' && system.weapons.some((weapon) => weapon === gun) && works(conditionOf(battle, system)),
  ).length;
}

/** A gain of 100%, in Thrust or in dice. It is 0 for what cannot be red-lined. */
export function mostGain(battle: Battle, ship: Ship, part: RedLinePart): number {
  if (part === 'drive') return thrustOf(battle, ship) > 0 ? designOf(battle, ship).thrust : 0;
  return turretsWith(battle, ship, part) > 0 ? battle.tables.guns[part].dice : 0;
}

export function redLineParts(battle: Battle, ship: Ship): RedLinePart[] {
  return (['drive', ...GUNS] as const).filter((part) => mostGain(battle, ship, part) > 0);
}

/** mneme/red-line: a tenth of the part's tons for each 10% gained, a turret counting as one ton. */
export function redLinePrice({ battle, ship, action }: Deed): number {
  const part = partIn(action);
  const tons = part === 'drive' ? (findSystem(ship, 'drive')?.hp ?? 1) : turretsWith(battle, ship, part);
  const tenths = Math.ceil((10 * (action.gain ?? 1)) / mostGain(battle, ship, part));
  return Math.ceil((tons * tenths) / 10);
}

function refuseRedLine(deed: Deed): Refusal | undefined {
  const { battle, ship, action } = deed;
  const most = mostGain(battle, ship, partIn(action));
  if (most === 0) return refusal(rule, 'That needs a working M-drive, or guns in working turrets.');
  if ((action.gain ?? 1) > most) return refusal(rule, `It can be doubled at most, which is a gain of ${most}.`);
  const price = redLinePrice(deed);
  return price > ship.spares
    ? refusal(rule, `It takes ${counted(price, 'spare')}, and ${ship.spares} are left.`)
    : undefined;
}

export const RED_LINE: ActionRule = {
  name: 'Red Line',
  rule,
  roles: ['engineer'],
  cost: 'significant',
  isCountedOn: true,
  refuse: refuseRedLine,
  dms: () => [],
  change(deed, effect) {
    const { battle, ship, action } = deed;
    const part = partIn(action);
    // This round is the first of them.
    const until = battle.round + ROUNDS_BESIDE_THE_EFFECT + effect - 1;
    ship.spares -= redLinePrice(deed);
    ship.redLines = [...ship.redLines.filter((other) => other.part !== part), { part, gain: action.gain ?? 1, until }];
  },
};
