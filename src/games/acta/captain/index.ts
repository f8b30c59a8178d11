import type { Advice, Captain } from '#engine/captain';
import { designOf, shipAsked } from '#rules/acta/battle';
import { LOCATION_NAMES } from '#rules/acta/damage/repairs';
import { yetToAttack } from '#rules/acta/fire/declaration';
import { usualDefence } from '#rules/acta/fire/defence-plan';
import { yetToMove } from '#rules/acta/movement/activation';
import { repairQuestion } from '#rules/acta/questions/repair';
import type { Battle, Ship } from '#rules/acta/state';
import type { Acta } from '#rules/acta/types';
import { lowestBy } from '#support/choosing';
import { DEFENCE_NAMES } from '../words';
import { adviseAttack } from './gunnery';
import { adviseActivation, adviseCourse } from './helm';
import { CAPTAINS_STYLE, type Style } from './style';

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
        return adviseAttack(battle, own(yetToAttack(battle)), style);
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
