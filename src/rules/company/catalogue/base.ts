import type { RuleTexts } from '#engine/catalogue';

export const FROM_THE_REPORTS = {
  'company/second-leader': [
    'A leader who follows',
    'A leader that takes a free move from another leader does not pass the order on to its own neighbours.',
  ],
} as const satisfies RuleTexts;
