import * as z from 'zod';
import { bestBy } from '#support/choosing';
import { sum, withId } from '#support/lists';
import { activeShips, changeShip, decisionAbout, enemyShips, shipAsked, shipOf } from '../battle';
import { stealthOf } from '../damage/stealth';
import { worthOf } from '../fire/fire-plan';
import { readySystems } from '../fire/readiness';
import { lockable, refuseLock, tryToLock, yetToScout } from '../fire/scouts';
import type { Battle, Ship } from '../state';
import { upNext } from '../turn/sequence';
import { type ActaQuestion, refusal } from '../types';

const answer = z.strictObject({
  target: z.string().nullable(),
  effect: z.enum(['re-roll', 'stealth']).default('re-roll'),
});

function fireBearingOn(battle: Battle, scout: Ship, target: Ship): number {
  return sum(
    activeShips(battle, scout.side).flatMap((ship) =>
      readySystems(battle, ship, 'attack').map((system) =>
        system.weapon.seeking ? 0 : worthOf(battle, ship, system, target),
      ),
    ),
  );
}

/** acta/scout */
export const scoutQuestion: ActaQuestion<z.output<typeof answer>> = {
  answer,
  owed: (battle) => decisionAbout('scout', upNext(battle, yetToScout(battle))[0]),
  isPass: ({ target }) => target === null,

  refuse({ open }, decision, { target: id, effect }) {
    if (id === null) return undefined;
    const scout = shipAsked(open, decision);
    const target = withId(enemyShips(open, scout), id);
    if (!target) return refusal('acta/scout-lock', `There is no enemy ship "${id}".`);
    if (effect === 'stealth' && !stealthOf(open, target))
      return refusal('acta/scout-lock', `${target.name} has no Stealth to worsen.`);
    return refuseLock(open, scout, target);
  },

  suggest({ open }, decision) {
    const scout = shipAsked(open, decision);
    const target = bestBy(lockable(open, scout), (enemy) => fireBearingOn(open, scout, enemy));
    return { target: target?.id ?? null, effect: target && stealthOf(open, target) ? 'stealth' : 're-roll' };
  },

  sample({ open }, decision, random) {
    const target = random.pick(lockable(open, shipAsked(open, decision)));
    return { target: target.id, effect: stealthOf(open, target) && random.chance(0.5) ? 'stealth' : 're-roll' };
  },

  apply(tx, decision, { target, effect }) {
    const scout = shipAsked(tx.open, decision);
    changeShip(tx, scout.id, ({ doings }) => {
      doings.scouted = true;
    });
    if (target !== null) tryToLock(tx, scout, shipOf(tx.open, target), effect);
  },
};
