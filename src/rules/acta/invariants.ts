import type { Game } from '#engine/contract';
import { gap, roundHeading, roundPoint } from '#geometry/inches';
import { hasRepeats } from '#support/lists';
import { activeShips, designOf, findPiece, isActive, isOnTable, shipOf } from './battle';
import { CLOSE_REACH } from './close-quarters/tractors';
import { hasTrait, isCloaked, suffers } from './condition';
import { MOST_DICE, thresholdOf } from './design';
import { MOST_EXTRA_TURN } from './movement/orders';
import { brokenReferences } from './references';
import { LARGEST_TABLE } from './schemas';
import type { Battle, Piece, Ship } from './state';
import { TOP_LEVEL } from './tables';
import type { Acta } from './types';

type Violation = string | false | null | undefined;

const isWithin = (value: number, most: number) => value >= 0 && value <= most;

function pieceViolations(battle: Battle, { name, at, heading, seat, side }: Piece): Violation[] {
  const exact = roundPoint(at);
  return [
    !isOnTable(battle, at) && `${name} is off the table.`,
    (exact.x !== at.x || exact.y !== at.y || roundHeading(heading) !== heading) && `${name} has an inexact position.`,
    !battle.seats.some((each) => each.id === seat && each.side === side) && `${name} has no seat on its side.`,
  ];
}

function shipViolations(battle: Battle, ship: Ship): Violation[] {
  const { name, hull, holding } = ship;
  const design = designOf(battle, ship);
  const held = holding ? findPiece(battle, holding) : undefined;
  const counts = [ship.shields, ship.marines, ship.shuttles, ship.antiDrone];
  return [
    (hull < 1 || hull > design.damage) && `${name} cannot fight with a hull of ${hull}.`,
    suffers(battle, ship, 'explodes') && `${name} has a critical that would have blown it up.`,
    ship.crippled !== hull <= thresholdOf(design) &&
      `${name} is crippled exactly when its hull is ${thresholdOf(design)} or less.`,
    counts.some((count) => count < 0) && `${name} has a negative number on its sheet.`,
    isCloaked(ship) && !hasTrait(battle, ship, 'cloak') && `${name} is cloaked without a cloak.`,
    holding &&
      !(held && isActive(held) && gap(ship.at, held.at) <= CLOSE_REACH) &&
      `${name} holds a ship that is out of reach.`,
  ];
}

/** What holds of wrecks too. */
function sheetViolations(battle: Battle, ship: Ship): Violation[] {
  const { name, lines, losses, criticals, doings } = ship;
  const { weapons } = designOf(battle, ship);
  const fitsDesign =
    lines.length === weapons.length && weapons.every(({ dice }, index) => isWithin(lines[index]?.dice ?? 0, dice));
  return [
    !fitsDesign && `${name}’s weapon lines are not those of its design.`,
    losses.some(({ of }) => typeof of === 'number' && !lines[of]) && `${name} has lost a line that it never had.`,
    Object.values(criticals).some((level) => !isWithin(level, TOP_LEVEL)) && `${name} has a critical off its track.`,
    !isWithin(doings.extraTurn, MOST_EXTRA_TURN) && `${name} tries for an impossible turn.`,
  ];
}

function tableViolations(battle: Battle): Violation[] {
  const { table, forces, sides, phase } = battle;
  const corners = Object.values(forces).flatMap(({ zone: { at, width, height } }) => [
    at,
    roundPoint({ x: at.x + width, y: at.y + height }),
  ]);
  return [
    sides.length !== 2 && 'This game has two sides.',
    Math.max(table.width, table.height) > LARGEST_TABLE && `The table is larger than ${LARGEST_TABLE}″.`,
    corners.some((corner) => !isOnTable(battle, corner)) && 'A deployment zone reaches off the table.',
    battle.toPick.length > 0 && !battle.limit && 'A fleet is to be picked, with no points limit.',
    phase !== 'set-up' && phase !== 'initiative' && !battle.initiative && 'Nobody has the initiative.',
  ];
}

function fireViolations(battle: Battle): Violation[] {
  const { attack, wave } = battle;
  const salvos = [...(attack?.shots ?? []), ...(wave?.salvos ?? [])];
  return [
    attack?.shots.some(({ line }) => !shipOf(battle, attack.ship).lines[line]) && 'A shot comes from no weapon line.',
    salvos.some(({ dice }) => !isWithin(dice, MOST_DICE)) && 'A salvo has an impossible number of dice.',
  ];
}

export function violations({ open: battle }: Game<Acta>): string[] {
  const broken = brokenReferences(battle);
  if (broken.length > 0) return broken;
  const ships = activeShips(battle);
  const found: Violation[] = [
    ...tableViolations(battle),
    ...[...ships, ...Object.values(battle.shuttles)].flatMap((piece) => pieceViolations(battle, piece)),
    ...Object.values(battle.ships).flatMap((ship) => sheetViolations(battle, ship)),
    ...ships.flatMap((ship) => shipViolations(battle, ship)),
    hasRepeats(ships.flatMap(({ holding }) => holding ?? [])) && 'Two tractor beams hold one ship.',
    ...fireViolations(battle),
  ];
  return found.filter((violation) => typeof violation === 'string');
}
