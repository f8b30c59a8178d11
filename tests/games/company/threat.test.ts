import { expect, test } from 'vitest';
import { game } from '#games/company/game';
import { threatTo } from '#games/company/threat';
import { squareCentre } from '#geometry/square';
import { isSame } from '#support/same';
import { scenarioOf, troop } from '../../rules/company/harness';

test('company/attack: the threat is the chance of harm from the enemy’s best attack, and nothing beyond its range', () => {
  const scenario = scenarioOf({ blue: { mine: troop('A1') }, red: { theirs: troop('F1') } });
  const { cells } = threatTo(game.scenarios.setUp(game.scenarios.schema.parse(scenario)).game, 'mine');
  const at = (square) => cells.find((cell) => isSame(cell.at, squareCentre(square)))?.value;

  expect(at('B1')).toBe(0);
  // 2D6 + 1 must reach armour 8.
  expect(at('C1')).toBeCloseTo(21 / 36);
  expect(at('F1')).toBeUndefined();
});
