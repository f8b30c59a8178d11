import type { Decision, OpenState } from '#engine/contract';
import { seatOf } from '#engine/roster';
import type { SheetTab } from '../game-ui';

/** For the `GameUi` of a game with one sheet for each side, which comes to the front when that side decides. */
export const ARMY_SHEETS = {
  sheets: ({ sides }: OpenState): SheetTab[] => sides.map(({ id, name }, side) => ({ piece: id, name, side })),
  subject: (open: OpenState, of: { decision: Decision } | { event: unknown }) =>
    'decision' in of ? seatOf(open, of.decision.seat).side : undefined,
};
