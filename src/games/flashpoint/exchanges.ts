import { type Exchanges, named } from '#kit/exchanges';
import type { Flashpoint } from '#rules/flashpoint/types';
import { unitOf } from '#rules/flashpoint/war';
import { sum } from '#support/lists';
import { damageOf, fateOf } from './words';

export const exchanges: Exchanges<Flashpoint> = {
  opens: ({ type }) => type === 'attacked',
  damageText: (points) => `${points} damage`,

  blowOf({ event, before: { open: before }, after: { open: war } }) {
    // The headline tells these already.
    if (event.type === 'wentCritical' || event.type === 'disabled' || event.type === 'destroyed') {
      const [only, ...more] = event.units;
      return only && more.length === 0 ? { target: named(unitOf(before, only)) } : undefined;
    }
    if (event.type !== 'attacked') return undefined;
    const { hits, left } = event;
    const target = unitOf(before, event.target);
    const shielded = sum(hits.map(({ taken }) => taken.shield));
    return {
      target: named(target),
      attacker: hits[0] && named(unitOf(war, hits[0].unit)),
      allies: hits.slice(1).map(({ unit }) => unitOf(war, unit).name),
      hit: true,
      shield: { name: 'shield', points: shielded, fell: shielded > 0 && left.banks[0] === 0 },
      damage: damageOf(hits) - shielded,
      note: fateOf(target, left),
      kill: left.hull === 0,
    };
  },
};
