import { expect, test } from 'vitest';
import { loadShipped } from '#files/load-shipped';
import { SHIPPED_SCENARIOS } from '#files/shipped-scenarios';
import { playOut } from '#simulation/play-out';

/** Each seed has a test file of its own, so that they run side by side. */
export function auditEveryScenario(seed) {
  test.each(SHIPPED_SCENARIOS)(`$id: an audited random game on seed ${seed} finishes with no fault`, async ({ id }) => {
    const { fault, match } = playOut(await loadShipped(id), { seed, players: ['random'], audit: true });
    expect(fault).toBeUndefined();
    expect(match.result).not.toBeNull();
  });
}
