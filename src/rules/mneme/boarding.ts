import { activeShips, shipOf } from './battle';
import { isCharacter, leaderOf, skillOf, stationOf } from './crew';
import { putOut } from './damage/losses';
import type { Battle, Ship, Task } from './state';
import { dm, rollTask, STANDARD, superiorityDms } from './tasks';
import type { MnemeTransaction } from './types';

const rule = 'mneme/boarding';
/** mneme/boarding-parties */
const CYCLES_A_ROUND = 3;
const LOSS_PER_STEP = 5;
export const WHOLE_PARTY = 100;

type Boarding = NonNullable<Ship['boarding']>;

const commanderOf = (ship: Ship) => leaderOf(ship) ?? stationOf(ship, 'pilot');
const strengthOf = ({ crew }: Ship, percent: number) => Math.max(1, crew.filter(isCharacter).length) * percent;

function cycleTask(battle: Battle, ship: Ship, { from, boarders, defenders }: Boarding): Task {
  const attacker = shipOf(battle, from);
  const commander = commanderOf(attacker);
  return {
    ship: from,
    role: commander.role,
    skill: 'Tactics',
    purpose: `Boarding ${ship.name}`,
    rule,
    dms: [
      ...dm('Tactics', skillOf(commander), rule),
      ...superiorityDms(battle, strengthOf(attacker, boarders), strengthOf(ship, defenders)),
    ],
    difficulty: STANDARD,
    against: dm('enemy Tactics', skillOf(commanderOf(ship)), rule),
    mayReroll: commander.isInspired,
  };
}

/** mneme/boarding: the loser of a Tactics contest loses 5%, and 5% more for each point of Effect. */
function fightCycle(tx: MnemeTransaction, ship: Ship): void {
  const { id, boarding } = ship;
  if (!boarding) return;
  const effect = rollTask(tx, cycleTask(tx.open, ship, boarding));
  const loser = effect > 0 ? 'defenders' : 'boarders';
  const percent = Math.min(boarding[loser], LOSS_PER_STEP * (1 + Math.abs(effect)));
  const left = boarding[loser] - percent;
  tx.announce({ type: 'boardingFought', rule, ship: id, loser, percent, left }, (battle) => {
    shipOf(battle, id).boarding = left > 0 ? { ...boarding, [loser]: left } : null;
  });
  if (left === 0 && loser === 'defenders') putOut(tx, id, 'captured');
}

export function fightBoardings(tx: MnemeTransaction): void {
  for (const { id } of activeShips(tx.open))
    for (let cycle = 0; cycle < CYCLES_A_ROUND; cycle++) fightCycle(tx, shipOf(tx.open, id));
}
