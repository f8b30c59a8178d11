import { designOf } from '#rules/fc-madness/battle';
import { researchAward } from '#rules/fc-madness/labs';
import { AWARDS, fateOf, shipsScoredBy } from '#rules/fc-madness/victory';
import { linesOf, type Workings } from './workings';

export const SCORE_WORKINGS: Workings = {
  gameEnded: ({ result }, { after }) => ({
    lines: after.sides.flatMap(({ id, name }) =>
      linesOf(
        ...shipsScoredBy(after, id).map((ship) => {
          const fate = fateOf(after, ship);
          return AWARDS[fate] > 0 && `${ship.name} ${fate}: ${AWARDS[fate]}% of ${designOf(after, ship).points}`;
        }),
        researchAward(after, id) > 0 && `Research: ${researchAward(after, id)}`,
        `= ${result.scores[id]} for ${name}`,
      ),
    ),
  }),
};
