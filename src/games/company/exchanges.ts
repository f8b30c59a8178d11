import { firstSeatOf } from '#engine/roster';
import { type Blow, type Exchanges, named } from '#kit/exchanges';
import { unitOf } from '#rules/company/battle';
import type { Effect } from '#rules/company/combat/roll';
import { HITS_TO_ELIMINATE } from '#rules/company/combat/terms';
import type { Company } from '#rules/company/types';
import { counted } from '#support/words';

const HARM: Record<Effect, Omit<Blow, 'target'>> = {
  none: { hit: false },
  shaken: { hit: true, note: 'shaken' },
  hit: { hit: true, damage: 1 },
  eliminated: { hit: true, kill: true },
};

export const exchanges: Exchanges<Company> = {
  opens: ({ type }) => type === 'attackDeclared',
  damageText: (points) => `${counted(points, 'hit')} of ${HITS_TO_ELIMINATE}`,

  blowOf({ event, after: { open: battle } }) {
    const who = (id: string) => named({ ...unitOf(battle, id), seat: firstSeatOf(battle, unitOf(battle, id).side) });
    switch (event.type) {
      case 'attackDeclared':
        return { target: who(event.target), attacker: who(event.attacker) };
      case 'attackRolled':
        return { target: who(event.target) };
      case 'attackLanded':
        return { target: who(event.target), ...HARM[event.effect] };
      case 'mishap':
      case 'bailOutRolled':
        return { target: who(event.unit), ...HARM[event.effect] };
      case 'stranded':
        return { target: who(event.unit), kill: true };
      default:
        return undefined;
    }
  },
};
