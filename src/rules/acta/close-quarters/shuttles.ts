import type { Refusal } from '#engine/contract';
import { gap, inchesText, roundHeading, withinReach } from '#geometry/inches';
import { headingTo, type Point } from '#geometry/point';
import { sequence } from '#support/lists';
import { required } from '#support/lookup';
import { activeShips, BASE_RADIUS, changeShip, enemyShips, freshId, isOnTable, nearest, shipOf } from '../battle';
import { isCloaked, isUnder } from '../condition';
import { launchesOpen } from '../movement/orders';
import { featuresAlong } from '../movement/terrain';
import type { Battle, PieceId, Ship, Shuttle } from '../state';
import { type ActaTransaction, refusal } from '../types';

export const SHUTTLE_SPEED = 6;
const rule = 'acta/shuttles';

function launch(tx: ActaTransaction, id: PieceId, suicide: boolean): void {
  let shuttle = '';
  tx.note((battle) => {
    shuttle = freshId(battle, 'shuttle');
  });
  const { name, side, seat, at, heading, marines: aboard, doings } = shipOf(tx.open, id);
  const marines = !suicide && doings.withMarines ? Math.min(1, aboard) : 0;
  tx.announce(
    { type: 'shuttleLaunched', rule: suicide ? 'acta/suicide-shuttle' : rule, piece: id, shuttle },
    (battle) => {
      const title = `${name}’s ${suicide ? 'suicide ' : ''}shuttle`;
      battle.shuttles[shuttle] = {
        id: shuttle,
        name: title,
        side,
        seat,
        at: { ...at },
        heading,
        suicide,
        marines,
        moved: false,
      };
      shipOf(battle, id).shuttles -= 1;
      shipOf(battle, id).marines -= marines;
    },
  );
}

/** Those that were ordered: in the End Phase, or at once along with a suicide shuttle (acta/suicide-shuttle). */
export function launchShuttles(tx: ActaTransaction, id: PieceId): void {
  const ship = shipOf(tx.open, id);
  const isSuicide = tx.open.phase === 'movement' && isUnder(ship, 'suicide-shuttle');
  const ordinary = Math.min(ship.doings.launches, launchesOpen(tx.open, ship, ship.doings.action));
  if (isSuicide) launch(tx, id, true);
  for (const _ of sequence(ordinary)) launch(tx, id, false);
  changeShip(tx, id, ({ doings }) => {
    doings.launches = 0;
  });
}

const shipInContact = (at: Point, ships: readonly Ship[]) =>
  nearest(
    at,
    ships.filter((ship) => gap(at, ship.at) <= BASE_RADIUS),
  );

/** A suicide shuttle strikes as a drone, so it cannot find a ship that is fully cloaked. */
const preyOf = (battle: Battle, shuttle: Shuttle): Ship[] =>
  shuttle.suicide ? enemyShips(battle, shuttle).filter(({ cloak }) => cloak !== 'on') : [];

const havensOf = (battle: Battle, shuttle: Shuttle): Ship[] =>
  activeShips(battle, shuttle.side).filter((ship) => !isCloaked(ship));

export const victimAt = (battle: Battle, shuttle: Shuttle, at: Point): Ship | undefined =>
  shipInContact(at, preyOf(battle, shuttle));

export function havenAt(battle: Battle, shuttle: Shuttle, at: Point): Ship | undefined {
  return victimAt(battle, shuttle, at) ? undefined : shipInContact(at, havensOf(battle, shuttle));
}

export function refuseFlight(battle: Battle, shuttle: Shuttle, to: Point): Refusal | undefined {
  const inches = gap(shuttle.at, to);
  if (inches > SHUTTLE_SPEED) return refusal(rule, `A shuttle flies ${SHUTTLE_SPEED}″; this is ${inchesText(inches)}.`);
  if (!isOnTable(battle, to)) return refusal(rule, 'That is off the table.');
  const isBlocked = inches > 0 && featuresAlong(battle, 'planet', [shuttle.at, to]).length > 0;
  return isBlocked ? refusal('acta/planets', 'That course runs into a planet.') : undefined;
}

/** A suicide shuttle makes for the nearest enemy, and any other for the nearest friend. */
export function usualFlight(battle: Battle, shuttle: Shuttle): Point {
  const goal = nearest(shuttle.at, shuttle.suicide ? preyOf(battle, shuttle) : havensOf(battle, shuttle));
  const to = withinReach(shuttle.at, goal?.at ?? shuttle.at, SHUTTLE_SPEED);
  return refuseFlight(battle, shuttle, to) ? shuttle.at : to;
}

export function fly(tx: ActaTransaction, shuttle: Shuttle, to: Point): void {
  const { id, at } = shuttle;
  const inches = gap(at, to);
  const heading = inches > 0 ? roundHeading(headingTo(at, to)) : shuttle.heading;
  tx.announce({ type: 'moved', rule, piece: id, how: 'fly', inches, via: [] }, (battle) => {
    Object.assign(required(battle.shuttles[id], 'shuttle'), { at: to, heading, moved: true });
  });
  const haven = havenAt(tx.open, shuttle, to);
  if (!haven) return;
  tx.announce({ type: 'shuttleRecovered', rule, piece: id, ship: haven.id }, (battle) => {
    shipOf(battle, haven.id).shuttles += 1;
    shipOf(battle, haven.id).marines += shuttle.marines;
    delete battle.shuttles[id];
  });
}
