import type { RefereeTools, SheetEntry } from '#kit/referee-tools';
import { PIECE_EDITS } from '#kit/referee-tools';
import { isCrew } from '#rules/flashpoint/boarding';
import { TRACKS } from '#rules/flashpoint/damage';
import type { Edit, SHEET_FIELDS } from '#rules/flashpoint/edit-schema';
import { designsOnHand, newUnitId } from '#rules/flashpoint/edits';
import type { War } from '#rules/flashpoint/state';
import type { Flashpoint } from '#rules/flashpoint/types';
import { designOf, isCapital, isCraft, unitOf } from '#rules/flashpoint/war';
import { capitalised } from '#support/words';
import { headingAt, nearestSite } from './layout';
import { sitesOf } from './standings';

function sheet(war: War, piece: string): SheetEntry<Edit>[] {
  const unit = unitOf(war, piece);
  const design = designOf(war, unit);
  const entry = (field: (typeof SHEET_FIELDS)[number], label: string, most: number): SheetEntry<Edit> => ({
    group: 'Condition',
    label,
    most,
    value: Number(unit[field]),
    set: (value) => ({ type: 'set', piece, field, value }),
  });
  const banks = unit.banks.map(
    (points, bank): SheetEntry<Edit> => ({
      group: 'Shields',
      label: bank === 0 ? 'Raised bank' : `Spare bank ${bank}`,
      value: points,
      most: design.bank,
      set: (value) => ({ type: 'set-bank', piece, bank, value }),
    }),
  );
  return [
    entry('ap', 'AP', design.ap),
    ...TRACKS.map((track) => entry(track, isCapital(war, unit) ? capitalised(track) : 'Durability', design[track])),
    entry(
      'hasWarheads',
      'Warheads loaded',
      Number(isCraft(war, unit) && design.weapons.some(({ type }) => type === 'warhead')),
    ),
    ...banks,
  ].filter(({ most }) => most > 0);
}

export const refereeTools: RefereeTools<Flashpoint> = {
  ...PIECE_EDITS,
  pieces: (war) => Object.values(war.units).filter((unit) => unit.status !== 'lost' && !isCrew(unit)),
  turnStep: 60,
  place: (war, piece, { at, heading }) => ({
    type: 'place',
    piece,
    where: nearestSite(sitesOf(war), at).id,
    heading: headingAt(heading),
  }),
  designs: designsOnHand,
  add: (war, design, seat, at) => ({
    type: 'add',
    piece: newUnitId(war),
    design,
    seat,
    where: nearestSite(sitesOf(war), at).id,
  }),
  sheet,
};
