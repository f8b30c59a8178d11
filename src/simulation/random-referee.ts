import type { OpenState } from '#engine/contract';
import type { Submission } from '#engine/history';
import type { Random } from '#engine/random';
import { newSeat } from '#engine/rulings';
import type { GameModule } from '#kit/game-module';
import { liveSwitches } from '#kit/game-module';

const RULING_CHANCE = 0.1;

/** Something that a referee might do. The match may refuse it. */
export function refereesInput(game: GameModule, open: OpenState, random: Random): Submission {
  const switches = liveSwitches(game);
  if (switches.length > 0 && random.chance(RULING_CHANCE)) {
    const key = random.pick(switches);
    return { type: 'ruling', ruling: { type: 'house-rule', key, isOn: !open.houseRules?.[key] } };
  }
  if (random.chance(RULING_CHANCE)) {
    return { type: 'ruling', ruling: newSeat(open, `Player ${open.seats.length + 1}`, random.pick(open.sides).id) };
  }
  return { type: 'edit', edit: game.ruleset.edits.sample(open, random) };
}
