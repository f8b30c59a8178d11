import * as z from 'zod';
import type { Random } from '#engine/random';
import { range } from '#geometry/hex';
import { bestBy, firstOf, lowestBy } from '#support/choosing';
import { withId } from '#support/lists';
import { advanceMeToo, owedInTurn } from '../activity/me-too';
import { refuseUnpowered } from '../activity/restraints';
import { craftAt, isShip } from '../battle';
import { type CardPlay, playsSchema } from '../cards/deck';
import { withCards } from '../cards/with-cards';
import { salvosOf } from '../fire/carrying-out';
import { firingCost } from '../fire/direct-fire';
import { declareFire } from '../fire/exchange';
import { fireBill, possibleProfiles, refuseShots, type Shot, shotSchema } from '../fire/shots';
import { sightingOf } from '../fire/sighting';
import { canFire, mountsBearing, screeningShots, sensibleShots, targetsOf } from '../fire/targeting';
import { announceHeld, withoutSecrets } from '../secrecy/sealed-orders';
import type { Battle, Seeker, Ship } from '../state';
import { type FcView, notYours, type SeatQuestion } from '../types';
import { isEsg } from '../weapons';
import type { ShotsAnswer } from './defensive-phasers';

/** Random play that did not itself call for activity seldom joins in from further than this. */
const CLOSE_RANGE = 6;

/** Most often the nearest enemy ship. */
function sampleTarget(battle: Battle, ship: Ship, random: Random): Ship | Seeker {
  const targets = targetsOf(battle, ship);
  const enemyCraft = lowestBy(targets, (target) => (target.side === ship.side ? 2 : Number(!isShip(target))));
  const [nearest] = lowestBy(enemyCraft, ({ hex }) => range(ship.hex, hex));
  return random.chance(0.7) && nearest ? nearest : random.pick(targets);
}

const declaration: SeatQuestion<'fire', ShotsAnswer> = {
  answer: z.strictObject({ shots: z.array(shotSchema), cards: playsSchema }),
  owed: owedInTurn('fire', canFire),
  suggest: () => ({ shots: [] }),
  isPass: ({ shots }) => shots.length === 0,

  sample(view, { seat }, random) {
    const ships = craftAt(view.open, seat).filter((ship) => canFire(view.open, ship));
    const shots = ships.flatMap((ship) => {
      const screens = screeningShots(view.open, ship);
      if (screens.length > 0 && random.chance(0.7)) return screens;
      const target = sampleTarget(view.open, ship, random);
      const bursts = mountsBearing(view.open, ship, target).filter(({ type }) => isEsg(type) && random.chance(0.5));
      if (bursts.length > 0) return bursts.map(({ id }) => ({ ship: ship.id, weapon: id, target: target.id }));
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
    return unable ?? refuseShots(withoutSecrets(view), shots);
  },

  apply(tx, { seat }, { shots }) {
    const salvos = salvosOf(tx, shots);
    for (const { ship, fired, held } of salvos) {
      if (fired.length > 0) declareFire(tx, ship.id, fired);
      announceHeld(
        tx,
        ship.id,
        held.map(({ weapon }) => weapon),
      );
    }
    advanceMeToo(
      tx,
      seat,
      salvos.some(({ fired }) => fired.length > 0),
    );
  },
};

/** Whether the shots could take discretionary power, in the dearest modes that the view leaves possible. Stored overloads are none. */
function mayTakePower(view: FcView, ship: Ship, shots: readonly Shot[]): boolean {
  const dearest = shots.flatMap(
    (shot) => bestBy(possibleProfiles(view, shot), (profile) => firingCost(view.open.tables, profile)) ?? [],
  );
  return fireBill(view.open, ship, dearest).fromPower > 0;
}

function makesUse(play: CardPlay, { shots }: ShotsAnswer, view: FcView): boolean {
  const own = shots.filter(({ ship }) => ship === play.ship);
  return salvosOf(view, own).some(({ ship, held }) => {
    const fired = own.filter((shot) => !held.includes(shot));
    return play.use === 'drain-capacitor' ? mayTakePower(view, ship, fired) : fired.length > 0;
  });
}

/** fc-madness/me-too, fc-madness/sealed-orders */
export const fireQuestion = withCards(declaration, { eagerness: 0.4, uses: makesUse });
