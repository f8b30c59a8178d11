import { FACING_LETTERS } from '#geometry/hex';
import type { Working } from '#kit/teaching';
import { designOf, shipOf } from '#rules/fc-madness/battle';
import { type Energy, makeEnergyText as points } from '#rules/fc-madness/energy';
import { hexesAfter, hexesBy, IMPULSES_PER_TURN } from '#rules/fc-madness/impulse-chart';
import { FIRST_TIME_BONUS } from '#rules/fc-madness/movement/het';
import { isTurn, turnModeOf } from '#rules/fc-madness/movement/maneuvers';
import { paceOf } from '#rules/fc-madness/movement/pace';
import { movementCost } from '#rules/fc-madness/movement/speed';
import { speedOf } from '#rules/fc-madness/seekers/payloads';
import type { Battle, Ship, ShipId } from '#rules/fc-madness/state';
import { countBoxes, WARP } from '#rules/fc-madness/systems';
import { bandOf, TURN_CATEGORIES } from '#rules/fc-madness/tables';
import { partnerOf } from '#rules/fc-madness/tractors/links';
import { counted } from '#support/words';
import { cite, type Line, linesOf, type Workings } from './workings';

function turnWorking(battle: Battle, ship: Ship): Working {
  const [category, pace] = [designOf(battle, ship).turnCategory, paceOf(battle, ship)];
  const usual = turnModeOf(battle, { ...ship, boons: {} });
  return {
    lines: linesOf(
      `Category ${category} at speed ${pace} needs ${counted(usual, 'hex', 'hexes')}`,
      !!ship.boons.sharpTurn && cite('fc-madness/card-sharp-turn', `A card makes that ${turnModeOf(battle, ship)}`),
      `It had entered ${ship.straight}`,
    ),
    cell: usual > 0 ? { table: 'turn-modes', row: TURN_CATEGORIES.indexOf(category), column: usual } : undefined,
  };
}

function chartLine({ impulse }: Battle, speed: number): Line {
  const sum = `${impulse} × ${speed} ÷ ${IMPULSES_PER_TURN}`;
  return cite('fc-madness/impulse-chart', `Speed ${speed}: ${sum} reaches hex ${hexesBy(speed, impulse)} of the turn`);
}

/** For whatever is priced in movement costs. */
export function moveCostLine(battle: Battle, id: ShipId, cost: Energy): Line {
  const { moveCost } = designOf(battle, shipOf(battle, id));
  return (
    cost > 0 && `${Math.round(cost / moveCost)} × its movement cost of ${points(moveCost)} = ${points(cost)} energy`
  );
}

function ratingLines(battle: Battle, ship: Ship): Line[] {
  const { breakdown } = designOf(battle, ship);
  if (breakdown === null) return ['It has no breakdown rating, so only its first is safe'];
  return [
    `Its breakdown rating is ${breakdown}`,
    ship.het.lastAt === null && `+${FIRST_TIME_BONUS} for its first of the game`,
    ship.het.breakdowns > 0 && `−${ship.het.breakdowns} for earlier breakdowns`,
  ];
}

export const HELM_WORKINGS: Workings = {
  moved({ piece, maneuver }, { before }) {
    const [ship, seeker] = [before.ships[piece], before.seekers[piece]];
    if (!ship) return seeker && { lines: linesOf(chartLine(before, speedOf(before.tables, seeker))) };
    if (isTurn(maneuver)) return turnWorking(before, ship);
    return ship.boons.accelerates ? undefined : { lines: linesOf(chartLine(before, ship.speed)) };
  },

  pulled({ ship: id }, { before }) {
    const ship = shipOf(before, id);
    const costs = [ship, partnerOf(before, ship) ?? ship].map((each) => points(designOf(before, each).moveCost));
    const energy = points(movementCost(before, ship, ship.speed));
    const pace = paceOf(before, ship);
    return {
      lines: linesOf(`${energy} movement energy ÷ (${costs.join(' + ')}) = speed ${pace}`, chartLine(before, pace)),
    };
  },

  decelerated: ({ ship, cost }, { before }) => ({ lines: linesOf(moveCostLine(before, ship, cost)) }),
  accelerated: ({ ship, cost }, { before }) => ({ lines: linesOf(moveCostLine(before, ship, cost)) }),

  hetMade: ({ ship, cost, failsOn, failed }, { before, dice: [die] }) => ({
    lines: linesOf(
      moveCostLine(before, ship, cost),
      ...ratingLines(before, shipOf(before, ship)),
      failsOn === null
        ? 'It cannot fail'
        : `Rolled ${die}, where ${failsOn} or more fails: it ${failed ? 'fails' : 'passes'}`,
    ),
  }),

  brokeDown: ({ ship, facing, warpLost }, { before, dice: [die] }) => ({
    lines: linesOf(
      `Rolled ${die}: it faces ${FACING_LETTERS[facing]}`,
      `${countBoxes(shipOf(before, ship).boxes, WARP)} warp ÷ 5, rounded down = ${warpLost} lost`,
    ),
  }),

  braked({ ship: id, reinforcement }, { before }) {
    const ship = shipOf(before, id);
    const hexes = hexesAfter(ship.speed, before.impulse);
    return {
      lines: linesOf(
        `${counted(hexes, 'hex', 'hexes')} not moved, worth ${points(movementCost(before, ship, hexes, ship.reverse))} energy`,
        ship.boons.fullReinforcement
          ? cite('fc-madness/card-full-reinforcement', 'A card frees all of it')
          : `Halved and rounded down = ${points(reinforcement)}`,
      ),
    };
  },

  terrainMet({ terrain, speed, damage }, { before: { tables, impulse }, dice: [die] }) {
    if (terrain === 'dust' || die === undefined)
      return {
        lines: linesOf(
          `Dust does ${damage} on impulses ${tables.dustImpulses.join(', ')}`,
          `This is impulse ${impulse}`,
        ),
      };
    return {
      lines: linesOf(`Rolled ${die} at speed ${speed}: ${damage} damage`),
      cell: { table: 'asteroids', row: bandOf(tables.asteroids.speeds, speed), column: die },
    };
  },
};
