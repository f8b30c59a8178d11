import type { SideId } from '#engine/contract';
import { firstSeatOf } from '#engine/roster';
import { sequence, sum, unique } from '#support/lists';
import { activeShips, allSeekers, findShip, secretsOf, shipOf } from '../battle';
import { openWindow } from '../cards/command';
import { removeGuidedBy, removeSeeker } from '../removal';
import type { Battle, Ship, ShipId } from '../state';
import { CONTROLS, countBoxes } from '../systems';
import type { Tables } from '../tables';
import type { FcTransaction } from '../types';
import { squadsOf } from './transporters';

const rule = 'fc-madness/boarding';
const SQUADS_PER_DIE = 10;

export function isCaptured(ship: Ship): boolean {
  return ship.side !== ship.firstSide;
}

/** The hostile sides aboard, the strongest first. */
export function boardersOf(ship: Ship): SideId[] {
  return Object.keys(ship.marines)
    .filter((side) => side !== ship.side && squadsOf(ship, side) > 0)
    .sort((one, other) => squadsOf(ship, other) - squadsOf(ship, one));
}

/** The ships where these marines will fight and that this ship's card could reach (fc-madness/card-marines). */
export function fightsOf(battle: Battle, ship: Ship): Ship[] {
  return unique([ship.id, ...ship.thisTurn.boarded])
    .flatMap((id) => findShip(battle, id) ?? [])
    .filter((place) => boardersOf(place).length > 0 && squadsOf(place, ship.side) > 0);
}

export function callMarines(tx: FcTransaction): void {
  const concerned = activeShips(tx.open).filter((ship) => fightsOf(tx.open, ship).length > 0);
  openWindow(
    tx,
    'boarding',
    concerned.map(({ id }) => id),
  );
}

/** The sizes of the groups, of up to ten squads, that each roll a die. */
export function groupsOf(squads: number): number[] {
  return sequence(Math.ceil(squads / SQUADS_PER_DIE)).map((group) =>
    Math.min(SQUADS_PER_DIE, squads - group * SQUADS_PER_DIE),
  );
}

export function casualtiesFrom(tables: Tables, squads: number, die: number): number {
  return tables.boarding[die - 1]?.[squads - 1] ?? 0;
}

function inflict(tx: FcTransaction, ship: Ship, side: SideId): number {
  const isRallied = ship.boons.rallied?.includes(side);
  const squads = Math.ceil(squadsOf(ship, side) * (isRallied ? 1.5 : 1));
  if (squads === 0) return 0;
  const groups = groupsOf(squads);
  const dice = tx.roll({
    seat: firstSeatOf(tx.open, side),
    count: groups.length,
    purpose: `marines aboard ${ship.name}`,
    rule,
  });
  const casualties = sum(dice.map((die, group) => casualtiesFrom(tx.open.tables, groups[group] ?? 0, die)));
  tx.announce({
    type: 'marinesFought',
    rule: isRallied ? 'fc-madness/card-marines' : rule,
    ship: ship.id,
    side,
    squads,
    casualties,
  });
  return casualties;
}

/** Its cards are thrown away, and seekers of its new friends let it be. */
function changeHands(tx: FcTransaction, id: ShipId, side: SideId): void {
  tx.announce({ type: 'shipTaken', rule, ship: id, side }, (battle, secrets) => {
    const ship = shipOf(battle, id);
    delete secretsOf(secrets, ship.side).hands[id];
    Object.assign(ship, { side, seat: firstSeatOf(battle, side), controlsTaken: 0, cards: 0 });
  });
  for (const seeker of allSeekers(tx.open)) {
    if (seeker.target === id && seeker.side === side) removeSeeker(tx, seeker.id, 'no-target');
  }
  removeGuidedBy(tx, id);
}

/** All roll before any fall. The crew fights the strongest boarders; casualties beyond the crew take control boxes. */
function fightAboard(tx: FcTransaction, ship: Ship, strongest: SideId): void {
  const onCrew = sum(boardersOf(ship).map((side) => inflict(tx, ship, side)));
  const onBoarders = inflict(tx, ship, ship.side);
  tx.note((battle) => {
    const place = shipOf(battle, ship.id);
    const crew = squadsOf(ship, ship.side);
    place.marines[ship.side] = Math.max(0, crew - onCrew);
    place.marines[strongest] = Math.max(0, squadsOf(ship, strongest) - onBoarders);
    place.controlsTaken = boardersOf(place).length > 0 ? ship.controlsTaken + Math.max(0, onCrew - crew) : 0;
  });
  const after = shipOf(tx.open, ship.id);
  const [victor] = boardersOf(after);
  if (victor && squadsOf(after, after.side) === 0 && after.controlsTaken >= countBoxes(after.boxes, CONTROLS))
    changeHands(tx, ship.id, victor);
}

/** fc-madness/boarding. A prize with fewer squads than control boxes goes back to its crew. */
export function fightBoardingActions(tx: FcTransaction): void {
  for (const ship of activeShips(tx.open)) {
    const [strongest] = boardersOf(ship);
    const isUndermanned = isCaptured(ship) && squadsOf(ship, ship.side) < countBoxes(ship.boxes, CONTROLS);
    if (isUndermanned && !tx.open.conceded.includes(ship.firstSide)) changeHands(tx, ship.id, ship.firstSide);
    else if (strongest) fightAboard(tx, ship, strongest);
  }
}
