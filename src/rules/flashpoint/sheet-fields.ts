import { inGroups, numberField, type SheetField, switchField } from '#rules/shared/sheet-fields';
import { capitalised } from '#support/words';
import { TRACKS } from './combat/damage';
import type { UnitId, War } from './state';
import { designOf, isCapital, isCraft, unitOf } from './war';

export const bankKey = (bank: number) => `bank-${bank}`;

export function sheetFields(war: War, id: UnitId): SheetField[] {
  const unit = unitOf(war, id);
  const design = designOf(war, unit);
  const hasWarheads = isCraft(war, unit) && design.weapons.some(({ type }) => type === 'warhead');
  return inGroups({
    Condition: [
      numberField(unit, 'ap', 'AP', design.ap),
      ...TRACKS.map((track) =>
        numberField(unit, track, isCapital(war, unit) ? capitalised(track) : 'Durability', design[track]),
      ),
      ...(hasWarheads ? [switchField(unit, 'hasWarheads', 'Warheads loaded')] : []),
    ],
    Shields: unit.banks.map((value, bank) => ({
      key: bankKey(bank),
      label: bank === 0 ? 'Raised bank' : `Spare bank ${bank}`,
      value,
      most: design.bank,
      write: (points) => unit.banks.splice(bank, 1, points),
    })),
  });
}
