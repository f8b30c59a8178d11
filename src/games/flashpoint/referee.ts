import type { RefereeTools } from '#kit/referee-tools';
import { commonTools } from '#kit/referee-tools';
import { SHEET_FIELDS } from '#rules/flashpoint/edit-schema';
import { edits, newUnitId } from '#rules/flashpoint/edits';
import { bankKey } from '#rules/flashpoint/sheet-fields';
import type { Flashpoint } from '#rules/flashpoint/types';
import { unitOf } from '#rules/flashpoint/war';
import { headingAt, nearestSite } from './layout';
import { sitesOf } from './standings';

export const refereeTools: RefereeTools<Flashpoint> = {
  ...commonTools(edits),
  turnStep: 60,
  place: (war, piece, { at, heading }) => ({
    type: 'place',
    piece,
    where: nearestSite(sitesOf(war), at).id,
    heading: headingAt(heading),
  }),
  add: (war, design, seat, at) => ({
    type: 'add',
    piece: newUnitId(war),
    design,
    seat,
    where: nearestSite(sitesOf(war), at).id,
  }),
  set(war, piece, key, value) {
    const field = SHEET_FIELDS.find((each) => each === key);
    const bank = unitOf(war, piece).banks.findIndex((_, index) => bankKey(index) === key);
    return field ? { type: 'set', piece, field, value } : { type: 'set-bank', piece, bank, value };
  },
};
