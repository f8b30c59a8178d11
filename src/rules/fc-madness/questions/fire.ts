import * as z from 'zod';
import { firstOf } from '../../../engine/choosing';
import { unique, withId } from '../../../engine/lists';
import { range } from '../../../geometry/hex';
import { owedInTurn, passTheWord } from '../activity/me-too';
import { refuseUnpowered } from '../activity/restraints';
import { craftAt, isShip } from '../battle';
import { playsSchema } from '../cards/deck';
import { withCards } from '../cards/with-cards';
import { firingCost } from '../fire/direct-fire';
import { declareFire } from '../fire/exchange';
import { declaredShot, refuseShots, shotSchema } from '../fire/shots';
import { sightingOf } from '../fire/sighting';
import { canFire, sensibleShots, targetsOf } from '../fire/targeting';
import { notYours, type SeatQuestion } from '../types';
import type { ShotsAnswer } from './defensive-phasers';

/** Random play that did not itself call for activity seldom joins in from further than this. */
const CLOSE_RANGE = 6;

const declaration: SeatQuestion<'fire', ShotsAnswer> = {
  answer: z.strictObject({ shots: z.array(shotSchema), cards: playsSchema }),
  owed: owedInTurn('fire', canFire),
  suggest: () => ({ shots: [] }),
  isPass: ({ shots }) => shots.length === 0,

  sample(view, { seat }, random) {
    const ships = craftAt(view.open, seat).filter((ship) => canFire(view.open, ship));
    const shots = ships.flatMap((ship) => {
      const targets = targetsOf(view.open, ship).sort(
        (one, other) =>
          Number(one.side === ship.side) - Number(other.side === ship.side) ||
          Number(isShip(other)) - Number(isShip(one)) ||
          range(ship.hex, one.hex) - range(ship.hex, other.hex),
      );
      const target = random.chance(0.7) && targets[0] ? targets[0] : random.pick(targets);
      const keen = view.open.caller === seat || sightingOf(ship, target).range <= CLOSE_RANGE;
      return random.chance(keen ? 0.9 : 0.1) ? sensibleShots(view, ship, target).filter(() => random.chance(0.9)) : [];
    });
    return { shots };
  },

  refuse(view, { seat }, { shots }) {
    const own = craftAt(view.open, seat);
    const unable = firstOf(shots, (shot) => {
      const ship = withId(own, shot.ship);
      return ship ? refuseUnpowered(ship) : notYours('fc-madness/me-too', shot.ship);
    });
    return unable ?? refuseShots(view, shots);
  },

  apply(referee, { seat }, { shots }) {
    const declared = shots.map((shot) => declaredShot(referee, shot));
    for (const id of unique(declared.map(({ ship }) => ship))) {
      declareFire(
        referee,
        id,
        declared.filter(({ ship }) => ship === id),
      );
    }
    passTheWord(referee, seat, shots.length > 0);
  },
};

/** fc-madness/me-too */
export const fireQuestion = withCards(declaration, {
  eagerness: 0.4,
  uses: (play, { shots }, view) =>
    shots.some(
      (shot) =>
        shot.ship === play.ship &&
        (play.use !== 'drain-capacitor' || firingCost(view.open.tables, declaredShot(view, shot).profile) > 0),
    ),
});
