import { expect, test } from 'vitest';
import { loadShipped } from '#files/load-shipped';
import { SHIPPED_SCENARIOS } from '#files/shipped-scenarios';
import { FIRST_SCENARIOS } from '#games/registry';
import { playOut } from '#simulation/play-out';

/**
 * Each of two seeds has a test file of its own, so that they run side by side. Both play each game's first scenario, and
 * they share out the others. `npm run soak` plays 50 seeds of them all.
 */
export function auditEveryScenario(seed) {
  const share = SHIPPED_SCENARIOS.filter(({ id }, index) => FIRST_SCENARIOS.includes(id) || index % 2 === seed % 2);
  test.each(share)(`$id: an audited random game on seed ${seed} finishes with no fault`, async ({ id }) => {
    const { fault, match } = playOut(await loadShipped(id), { seed, players: ['random'], audit: true });
    expect(fault).toBeUndefined();
    expect(match.result).not.toBeNull();
  });
}
