import * as z from 'zod';
import type { Point } from '#geometry/point';
import { required } from '#support/lookup';
import { decisionAbout } from '../battle';
import { fly, refuseFlight, usualFlight } from '../close-quarters/shuttles';
import { pointSchema } from '../schemas';
import type { Battle, Shuttle } from '../state';
import { initiativeOf } from '../turn/initiative';
import type { ActaDecision, ActaQuestion } from '../types';

export const shuttleAsked = ({ shuttles }: Battle, { piece = '' }: ActaDecision): Shuttle =>
  required(shuttles[piece], 'shuttle asked');

/** acta/shuttle-details: after all the ships, those of the side that moved first going first. */
export const shuttleQuestion: ActaQuestion<{ to: Point }> = {
  answer: z.strictObject({ to: pointSchema }),

  owed(battle) {
    const waiting = Object.values(battle.shuttles).filter(({ moved }) => !moved);
    return decisionAbout(
      'shuttle',
      waiting.find(({ side }) => side === initiativeOf(battle).firstToMove) ?? waiting[0],
    );
  },

  refuse: ({ open }, decision, { to }) => refuseFlight(open, shuttleAsked(open, decision), to),
  suggest: ({ open }, decision) => ({ to: usualFlight(open, shuttleAsked(open, decision)) }),

  sample({ open }, decision, random) {
    const shuttle = shuttleAsked(open, decision);
    return { to: random.chance(0.9) ? usualFlight(open, shuttle) : shuttle.at };
  },

  apply: (tx, decision, { to }) => fly(tx, shuttleAsked(tx.open, decision), to),
};
