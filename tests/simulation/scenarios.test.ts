import { describe, expect, test } from 'vitest';
import { loadShipped, SHIPPED_SCENARIOS } from '../../src/files/shipped-scenarios';
import { playOut } from '../../src/simulation/play-out';

// The audit plays one of these seeds with real dice, and the other with a referee who edits the game.
const SEEDS = [2, 3];

describe.each(SHIPPED_SCENARIOS)('$id', ({ id, file }) => {
  test('is in the file of its name', () => {
    expect(file).toBe(`assets/scenarios/${id}.yaml`);
  });

  test.each(SEEDS)('an audited random game on seed %i finishes with no fault', async (seed) => {
    const { fault, match } = playOut(await loadShipped(id), { seed, players: ['random'], audit: true });
    expect(fault).toBeUndefined();
    expect(match.result).not.toBeNull();
  });
});
