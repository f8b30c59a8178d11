import type { RefereeTools } from '#kit/referee-tools';
import { PIECE_EDITS } from '#kit/referee-tools';
import { isActive, isPresent } from '#rules/acta/battle';
import { designsOnHand } from '#rules/acta/edits';
import { fieldsOf } from '#rules/acta/sheet-fields';
import type { Acta } from '#rules/acta/types';
import { entryOf } from '#support/lookup';

export const refereeTools: RefereeTools<Acta> = {
  ...PIECE_EDITS,
  pieces: (battle) => [...Object.values(battle.ships).filter(isPresent), ...Object.values(battle.shuttles)],
  turnStep: 15,
  place: (_, piece, { at, heading }) => ({ type: 'place', piece, at, heading: heading % 360 }),
  designs: designsOnHand,
  add: (_, design, seat, at) => ({ type: 'add', design, seat, at }),

  sheet(battle, piece) {
    const ship = entryOf(battle.ships, piece);
    if (!ship || !isActive(ship)) return [];
    return fieldsOf(battle, ship).map(({ key: field, group, label, value, most }) => ({
      group,
      label,
      value,
      most,
      set: (wanted) => ({ type: 'set', piece, field, value: wanted }),
    }));
  },
};
