import type { Coaching } from '#kit/coaching';
import type { Fc } from '#rules/fc-madness/types';
import { gentleCaptain } from './coach/gentle-captain';
import { reviewOf } from './coach/review';
import { tipOn } from './coach/tips';

const LEARNER = 'concord';

export const coaching: Coaching<Fc> = {
  title: 'Your first duel',
  scenario: 'fc-duel',
  preset: 'Basic',
  turnLimit: 6,
  learner: LEARNER,
  opponent: gentleCaptain,
  tip: tipOn,
  review: (events, end) => reviewOf(events, end, LEARNER),
};
