import type { Game } from '../../engine/contract';
import { hasRepeats } from '../../engine/lists';
import { gap, roundHeading, roundPoint } from '../../geometry/table';
import { activeShips, designOf, findPiece, isActive, isOnTable } from './battle';
import { hasTrait, isCloaked, suffers } from './condition';
import { thresholdOf } from './design';
import type { Battle, Piece, Ship } from './state';
import { CLOSE_REACH } from './tractors';
import type { Acta } from './types';

type Finding = string | false | null | undefined;

function pieceFindings(battle: Battle, { name, at, heading, seat, side }: Piece): Finding[] {
  const exact = roundPoint(at);
  return [
    !isOnTable(battle, at) && `${name} is off the table.`,
    (exact.x !== at.x || exact.y !== at.y || roundHeading(heading) !== heading) && `${name} has an inexact position.`,
    !battle.seats.some((each) => each.id === seat && each.side === side) && `${name} has no seat on its side.`,
  ];
}

function shipFindings(battle: Battle, ship: Ship): Finding[] {
  const { name, hull, holding } = ship;
  const design = designOf(battle, ship);
  const held = holding ? findPiece(battle, holding) : undefined;
  const counts = [ship.shields, ship.marines, ship.shuttles, ship.antiDrone, ...ship.lines.map(({ dice }) => dice)];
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

export function violations({ open: battle }: Game<Acta>): string[] {
  const ships = activeShips(battle);
  const { wave, attack, moving, locks } = battle;
  const named = [
    wave?.target,
    wave?.from,
    attack?.ship,
    moving?.ship,
    ...locks.flatMap(({ scout, target }) => [scout, target]),
  ];
  const findings: Finding[] = [
    ...[...ships, ...Object.values(battle.shuttles)].flatMap((piece) => pieceFindings(battle, piece)),
    ...ships.flatMap((ship) => shipFindings(battle, ship)),
    hasRepeats(ships.flatMap(({ holding }) => holding ?? [])) && 'Two tractor beams hold one ship.',
    ...named.map((id) => id && !findPiece(battle, id) && `The game refers to "${id}", which is not in it.`),
  ];
  return findings.filter((finding) => typeof finding === 'string');
}
