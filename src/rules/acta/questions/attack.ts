import * as z from 'zod';
import type { Random } from '#engine/random';
import { withId } from '#support/lists';
import { refuseForeign, shipAsked, shipOf } from '../battle';
import { MOST_LINES } from '../design';
import { canAim, targetsOf } from '../fire/aim';
import { declareAttack, refuseShots, yetToAttack } from '../fire/declaration';
import { firePlan, fitShots, wholeShot } from '../fire/fire-plan';
import { readySystems } from '../fire/readiness';
import type { Battle, Ship, Shot } from '../state';
import { upTo } from '../tables';
import { activationOwed, upNext } from '../turn/sequence';
import { type ActaQuestion, refusal } from '../types';

const shot = z.strictObject({
  line: upTo(MOST_LINES),
  target: z.string(),
  dice: z.int().min(1),
  scouted: z.boolean().default(false),
});
const answer = z.strictObject({ ship: z.string(), shots: z.array(shot).max(100) });

function randomShots(battle: Battle, ship: Ship, random: Random): Shot[] {
  const targets = targetsOf(battle, ship);
  const preferred = [random.pick(targets), ...targets];
  const wishes = readySystems(battle, ship, 'attack').flatMap((system) => {
    const target = preferred.find((each) => canAim(battle, ship, system, each));
    return target && random.chance(0.8) ? [wholeShot(system, target)] : [];
  });
  return fitShots(battle, ship, wishes);
}

/** acta/attack */
export const attackQuestion: ActaQuestion<z.output<typeof answer>> = {
  answer,
  owed: (battle) => (battle.attack ? [] : activationOwed(battle, 'attack', yetToAttack(battle))),
  isPass: ({ shots }) => shots.length === 0,

  refuse({ open }, decision, { ship: id, shots }) {
    const foreign = refuseForeign(open, shipAsked(open, decision).side, id);
    if (foreign) return foreign;
    const ship = shipOf(open, id);
    if (ship.doings.attacked) return refusal('acta/sequence', `${ship.name} has made its attack this turn.`);
    const isIdle = !withId(yetToAttack(open), id);
    return (
      refuseShots(open, ship, shots) ??
      (isIdle ? refusal('acta/idle-ships', `${ship.name} has no shot to take.`) : undefined)
    );
  },

  suggest({ open }, decision) {
    const ship = shipAsked(open, decision);
    return { ship: ship.id, shots: firePlan(open, ship) };
  },

  sample({ open }, _, random) {
    const ship = random.pick(upNext(open, yetToAttack(open)));
    return { ship: ship.id, shots: randomShots(open, ship, random) };
  },

  apply: (tx, _, { ship, shots }) => declareAttack(tx, shipOf(tx.open, ship), shots),
};
