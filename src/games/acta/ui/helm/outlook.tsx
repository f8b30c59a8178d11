import { reachedBy } from '#games/acta/close-approach';
import { gap, inchesText } from '#geometry/inches';
import { Objection } from '#kit/ui/panel/panel.tsx';
import { enemyShips } from '#rules/acta/battle';
import { chanceToPass } from '#rules/acta/checks';
import { CLOSE_REACH } from '#rules/acta/close-quarters/tractors';
import { firePlan } from '#rules/acta/fire/fire-plan';
import { meanOnTarget } from '#rules/acta/fire/forecast';
import { endOf, leavesTable, lengthOf, waypoints } from '#rules/acta/movement/course';
import { densityAlong } from '#rules/acta/movement/terrain';
import type { Course } from '#rules/acta/schemas';
import type { Battle, Ship } from '#rules/acta/state';
import { lowestBy } from '#support/choosing';
import { listed, percent } from '#support/words';

function CloseWork({ ship, reached }: { ship: Ship; reached: readonly Ship[] | undefined }) {
  if (!reached) return null;
  if (reached.length > 0) return <p>In reach: {listed(reached.map(({ name }) => name))}.</p>;
  const quarry = ship.doings.action === 'marines' ? 'without shields' : 'that can be held';
  return (
    <Objection>
      No enemy {quarry} is within {CLOSE_REACH}″ of there, so the action is wasted.
    </Objection>
  );
}

/** What a course would lead to: its hazards, and the best shot from its end. */
export function Outlook({ battle, ship, course }: { battle: Battle; ship: Ship; course: Course }) {
  if (leavesTable(battle, waypoints(ship, course)))
    return <Objection>This leaves the table: the ship withdraws.</Objection>;
  const there = { ...ship, ...endOf(ship, course) };
  const isUnderWay = Array.isArray(course) && lengthOf(course) > 0;
  const density = isUnderWay ? densityAlong(battle, waypoints(ship, course)) : undefined;
  const shots = firePlan(battle, there);
  const pointsOn = (enemy: Ship) => meanOnTarget(battle, there, shots, enemy);
  const [target] = lowestBy(enemyShips(battle, ship), (enemy) => -pointsOn(enemy));
  return (
    <>
      <p className="quiet">
        {target && pointsOn(target) > 0
          ? `From there: about ${Math.round(pointsOn(target))} damage to ${target.name} at ${inchesText(gap(there.at, target.at))}${target.doings.moved ? '' : ', which has yet to move'}.`
          : 'No shot from there, as things stand.'}
      </p>
      <CloseWork ship={ship} reached={reachedBy(battle, ship, course)} />
      {density !== undefined && (
        <Objection>Asteroids: {percent(chanceToPass(battle, there, density))} to pass the check.</Objection>
      )}
    </>
  );
}
