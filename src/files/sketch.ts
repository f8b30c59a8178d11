import * as z from 'zod';
import type { View } from '#engine/contract';
import type { Scenario } from '#engine/scenario';
import { sidesIn, unitsIn, withSide } from '#kit/drafts';
import { check } from './checking';
import type { Stock } from './own-data';
import type { Data } from './shape';

const STAND_IN = 'stand-in-for-side-';

/** No game sets up an empty side, so each is lent a unit. */
function withStandIns({ workshop, shipped }: Stock, draft: Data): Data {
  const [model] = shipped.designs;
  return sidesIn(draft).reduce((next, _, side) => {
    if (!model || unitsIn(draft, workshop, side).length > 0) return next;
    const standIn = workshop.placed(
      workshop.newUnit(STAND_IN + side, model),
      { at: { x: 1, y: 1 }, heading: 0 },
      draft,
    );
    return withSide(next, side, { [workshop.unitsField]: [standIn] });
  }, draft);
}

/** How a scenario stands while it cannot be played, as with an empty side or two ships in one place. */
export function sketchOf(stock: Stock, draft: Data): View | undefined {
  const { game, workshop } = stock;
  const { schema } = game.scenarios;
  // Its fields alone, without the checks of how they fit together.
  const form = z.object((schema as unknown as z.ZodObject).shape) as unknown as z.ZodType<Scenario>;
  try {
    const checked = check(form, withStandIns(stock, draft));
    if (checked.problems) return undefined;
    const { open, secrets } = game.scenarios.setUp(checked.value).game;
    const units = Object.entries((open as unknown as Data)[workshop.unitsField] as Data);
    const real = Object.fromEntries(units.filter(([id]) => !id.startsWith(STAND_IN)));
    const view = { open: { ...open, [workshop.unitsField]: real }, secrets };
    game.scene(view);
    return view;
  } catch {
    // Without its checks, a set-up may meet something that it cannot place or draw.
    return undefined;
  }
}
