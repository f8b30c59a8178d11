import { cloakCost, fullFade } from '#rules/fc-madness/activity/cloak';
import { erraticCost } from '#rules/fc-madness/activity/erratic';
import { designOf, isBase, shipOf } from '#rules/fc-madness/battle';
import { REGENERATION_COST } from '#rules/fc-madness/damage/shields';
import { makeEnergyText as points } from '#rules/fc-madness/energy';
import { capacitorSize } from '#rules/fc-madness/power/power';
import { sum } from '#support/lists';
import { counted } from '#support/words';
import { boxCount } from '../words';
import { moveCostLine } from './helm';
import { linesOf, type Workings } from './workings';

export const POWER_WORKINGS: Workings = {
  powerCounted({ ship: id, output, batteries, housekeeping, paid }, { before, after }) {
    const ship = shipOf(before, id);
    return {
      lines: linesOf(
        `${output} output + ${points(batteries)} from batteries`,
        ship.penalty > 0 && `−${points(ship.penalty)} for a bluff`,
        paid && `−${points(housekeeping)} housekeeping`,
        `= ${points(shipOf(after, id).energy)}`,
      ),
      cell: { table: 'housekeeping', row: 0, column: designOf(before, ship).sizeClass },
    };
  },

  plotRevealed: ({ ship, speed, reverse, movement, loading, upkeep }, { before, after }) => ({
    lines: linesOf(
      `${points(shipOf(before, ship).energy)} energy`,
      `−${points(movement)} for speed ${speed}${reverse ? ', at double cost astern' : ''}`,
      loading > 0 && `−${points(loading)} for arming and holding`,
      upkeep > 0 && `−${points(upkeep)} for upkeep`,
      `= ${points(shipOf(after, ship).energy)} to spend`,
    ),
  }),

  shieldsRegenerated: ({ boxes, cost }) => ({
    lines: linesOf(`${boxCount(sum(boxes))} × ${points(REGENERATION_COST)} = ${points(cost)} energy`),
  }),

  capacitorShrank({ ship: id, lost }, { before }) {
    const ship = shipOf(before, id);
    const room = points(capacitorSize(before, ship));
    return {
      lines: linesOf(`${points(ship.capacitor)} stored − ${room} that its phasers now allow = ${points(lost)} lost`),
    };
  },

  surplusDiscarded({ ship: id, kept, lost }, { before }) {
    const { energy, boxes } = shipOf(before, id);
    return {
      lines: linesOf(
        `${points(energy)} left over`,
        `−${points(kept)} kept in ${counted(boxes.battery, 'battery', 'batteries')}`,
        `= ${points(lost)} lost`,
      ),
    };
  },

  penaltyCharged: ({ ship, cost }, { before }) => ({
    lines: linesOf(
      isBase(before, shipOf(before, ship)) ? 'A base counts as movement cost 1' : moveCostLine(before, ship, cost),
    ),
  }),

  erraticChanged: ({ ship, on }, { before }) =>
    on ? { lines: linesOf(moveCostLine(before, ship, erraticCost(before, shipOf(before, ship)))) } : undefined,

  cloakChanged: ({ ship, state }, { before }) => ({
    lines: linesOf(
      state === 'fading' && `${points(cloakCost(before, shipOf(before, ship)))} energy for the rest of the turn`,
      `It takes ${fullFade(before)} impulses to fade out or in`,
    ),
  }),
};
