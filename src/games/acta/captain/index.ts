import type { Advice, Captain } from '#engine/captain';
import { designOf, pieceOf, shipAsked } from '#rules/acta/battle';
import { LOCATION_NAMES } from '#rules/acta/damage/repairs';
import { yetToAttack } from '#rules/acta/fire/declaration';
import { usualDefence } from '#rules/acta/fire/defence-plan';
import { firePlan } from '#rules/acta/fire/fire-plan';
import { meanOfShot } from '#rules/acta/fire/forecast';
import { yetToMove } from '#rules/acta/movement/activation';
import { repairQuestion } from '#rules/acta/questions/repair';
import type { Battle, Ship } from '#rules/acta/state';
import type { Acta } from '#rules/acta/types';
import { bestBy, lowestBy } from '#support/choosing';
import { sum, unique } from '#support/lists';
import { required } from '#support/lookup';
import { listed } from '#support/words';
import { DEFENCE_NAMES } from '../words';
import { adviseActivation, adviseCourse } from './helm';
import { CAPTAINS_STYLE, type Style } from './style';

/** The heaviest blow goes first, before the ship that has it can be hurt. */
function adviseAttack(battle: Battle, ships: readonly Ship[]): Advice {
  const attacks = ships.map((ship) => {
    const shots = firePlan(battle, ship);
    return { ship, shots, points: sum(shots.map((shot) => meanOfShot(battle, ship, shot))) };
  });
  const { ship, shots, points } = required(
    bestBy(attacks, (attack) => attack.points),
    'attack',
  );
  const targets = listed(unique(shots.map(({ target }) => pieceOf(battle, target).name)));
  const reason =
    shots.length > 0
      ? `Fire ${ship.name} at ${targets}: about ${Math.round(points)} points, your heaviest blow.`
      : `Hold ${ship.name}’s fire: its weapons are worth more unspent.`;
  return { answer: { ship: ship.id, shots }, reason };
}

function adviseDefence(battle: Battle): Advice {
  const answer = usualDefence(battle);
  const reason =
    answer.type === 'done'
      ? 'Nothing is left to fire.'
      : `Use the ${DEFENCE_NAMES[answer.type]}: a seeker stopped is a die of damage saved.`;
  return { answer, reason };
}

export const captainWith =
  (style: Style): Captain<Acta> =>
  (view, decision, random) => {
    const battle = view.open;
    const own = (ships: readonly Ship[]) => ships.filter(({ seat }) => seat === decision.seat);
    switch (decision.kind) {
      case 'first-move':
        return { answer: { first: 'them' }, reason: 'Make the enemy move first: you will see where they go.' };
      case 'activate': {
        // The ships that matter most move last, when most is known.
        const lightest = lowestBy(
          own(yetToMove(battle)),
          (ship) => designOf(battle, ship).points / (ship.crippled ? 4 : 1),
        );
        return adviseActivation(battle, random.pick(lightest), style, random);
      }
      case 'steer':
        return adviseCourse(battle, shipAsked(battle, decision), style, random);
      case 'attack':
        return adviseAttack(battle, own(yetToAttack(battle)));
      case 'defend':
        return adviseDefence(battle);
      case 'repair': {
        const answer = repairQuestion.suggest(view, decision);
        return { answer, reason: `Repair the ${LOCATION_NAMES[answer.location]}: it is the most dangerous damage.` };
      }
      default:
        return undefined;
    }
  };

export const captain = captainWith(CAPTAINS_STYLE);
