import { lowestBy, sum } from '../../../../engine/lists';
import { percent } from '../../../../engine/words';
import { gap, inchesText } from '../../../../geometry/table';
import { enemyShips } from '../../../../rules/acta/battle';
import { chanceToPass } from '../../../../rules/acta/checks';
import { firePlan } from '../../../../rules/acta/fire/fire-plan';
import { meanOfShot } from '../../../../rules/acta/fire/forecast';
import { endOf, leavesTable, lengthOf, waypoints } from '../../../../rules/acta/movement/course';
import type { Course } from '../../../../rules/acta/schemas';
import type { Battle, Ship } from '../../../../rules/acta/state';
import { featuresAlong } from '../../../../rules/acta/terrain';
import { Objection } from '../../../../ui/parts/panel';

/** What a course would lead to: its hazards, and the best shot from its end. */
export function Outlook({ battle, ship, course }: { battle: Battle; ship: Ship; course: Course }) {
  if (leavesTable(battle, ship, course)) return <Objection>This leaves the table: the ship withdraws.</Objection>;
  const there = { ...ship, ...endOf(ship, course) };
  const isUnderWay = Array.isArray(course) && lengthOf(course) > 0;
  const densities = isUnderWay
    ? featuresAlong(battle, 'asteroids', waypoints(ship, course)).map(({ density }) => density)
    : [];
  const shots = firePlan(battle, there);
  const pointsOn = ({ id }: Ship) =>
    sum(shots.filter(({ target }) => target === id).map((shot) => meanOfShot(battle, there, shot)));
  const [target] = lowestBy(enemyShips(battle, ship), (enemy) => -pointsOn(enemy));
  return (
    <>
      <p className="quiet">
        {target && pointsOn(target) > 0
          ? `From there: about ${Math.round(pointsOn(target))} points on ${target.name} at ${inchesText(gap(there.at, target.at))}${target.doings.moved ? '' : ', which has yet to move'}.`
          : 'No shot from there, as things stand.'}
      </p>
      {densities.length > 0 && (
        <Objection>
          Asteroids: {percent(chanceToPass(battle, there, Math.max(...densities)))} to pass unharmed.
        </Objection>
      )}
    </>
  );
}
