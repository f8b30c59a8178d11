import { reachedBy } from '#games/acta/close-approach';
import { meanTaken } from '#games/acta/threat';
import { gap, inchesText } from '#geometry/inches';
import { meanText } from '#kit/threat';
import { GiveAndTake } from '#kit/ui/panel/give-and-take.tsx';
import { Objection } from '#kit/ui/panel/panel.tsx';
import { enemyShips } from '#rules/acta/battle';
import { chanceToPass } from '#rules/acta/checks';
import { CLOSE_REACH } from '#rules/acta/close-quarters/tractors';
import { firePlan, heldLineText } from '#rules/acta/fire/fire-plan';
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

/** What a course would lead to: its hazards, the best shot from its end, and the fire that it would meet there. */
export function Outlook({ battle, ship, course }: { battle: Battle; ship: Ship; course: Course }) {
  if (leavesTable(battle, waypoints(ship, course)))
    return <Objection>This leaves the table: the ship withdraws.</Objection>;
  const there = { ...ship, ...endOf(ship, course) };
  const isUnderWay = Array.isArray(course) && lengthOf(course) > 0;
  const density = isUnderWay ? densityAlong(battle, waypoints(ship, course)) : undefined;
  const shots = firePlan(battle, there);
  const pointsOn = (enemy: Ship) => meanOnTarget(battle, there, shots, enemy);
  const [target] = lowestBy(enemyShips(battle, ship), (enemy) => -pointsOn(enemy));
  const given = target ? pointsOn(target) : 0;
  const haveMoved = enemyShips(battle, ship).every(({ doings }) => doings.moved);
  return (
    <>
      <GiveAndTake
        give={{
          figure: meanText(given),
          detail:
            target && given > 0
              ? `to ${target.name} at ${inchesText(gap(there.at, target.at))}`
              : (heldLineText(battle, there) ?? 'with no shot'),
        }}
        take={{ figure: meanText(meanTaken(battle, there)), detail: haveMoved ? 'if all fire' : 'as they stand' }}
      />
      <CloseWork ship={ship} reached={reachedBy(battle, ship, course)} />
      {density !== undefined && (
        <Objection>Asteroids: {percent(chanceToPass(battle, there, density))} to pass the check.</Objection>
      )}
    </>
  );
}
