import * as z from 'zod';
import { unique } from '../../../engine/lists';
import { firstRefusal } from '../../../engine/refusals';
import { shipsAt } from '../battle';
import { declareFire } from '../exchange';
import { owedInTurn, passTheWord } from '../me-too';
import { declaredShot, refuseShots, shotSchema } from '../shots';
import { sightingOf } from '../sighting';
import { canFire, sensibleShots, targetsOf } from '../targeting';
import { refusal, type SeatQuestion } from '../types';
import type { ShotsAnswer } from './defensive-phasers';

/** Random play that did not itself call for activity seldom joins in from further than this. */
const CLOSE_RANGE = 6;

/** fc-madness/me-too */
export const fireQuestion: SeatQuestion<'fire', ShotsAnswer> = {
  answer: z.strictObject({ shots: z.array(shotSchema) }),
  owed: owedInTurn('fire', canFire),
  suggest: () => ({ shots: [] }),
  isPass: ({ shots }) => shots.length === 0,

  sample(view, { seat }, random) {
    const ships = shipsAt(view.open, seat).filter((ship) => canFire(view.open, ship));
    const shots = ships.flatMap((ship) => {
      const targets = targetsOf(view.open, ship);
      const target = random.chance(0.7) && targets[0] ? targets[0] : random.pick(targets);
      const keen = view.open.caller === seat || sightingOf(ship, target).range <= CLOSE_RANGE;
      return random.chance(keen ? 0.9 : 0.1) ? sensibleShots(view, ship, target).filter(() => random.chance(0.9)) : [];
    });
    return { shots };
  },

  refuse(view, { seat }, { shots }) {
    const own = shipsAt(view.open, seat);
    const unable = firstRefusal(shots, (shot) => {
      const ship = own.find(({ id }) => id === shot.ship);
      if (!ship) return refusal('fc-madness/me-too', `"${shot.ship}" is not one of your ships.`);
      return ship.power === 'shields-only'
        ? refusal('fc-madness/no-power', `${ship.name} can only defend itself.`)
        : undefined;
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
