import { seatOf } from '#engine/roster';
import { FACING_LETTERS, makeHexNumber } from '#geometry/hex';
import { pieceOf } from '#rules/fc-madness/battle';
import type { Edit, EditOf } from '#rules/fc-madness/edits';
import { sheetFields } from '#rules/fc-madness/sheet-fields';
import type { Battle } from '#rules/fc-madness/state';
import { findField } from '#rules/shared/edits';
import { required } from '#support/lookup';

const placeText = ({ hex, facing }: EditOf<'add' | 'place'>) =>
  `in ${makeHexNumber(hex)}, facing ${FACING_LETTERS[facing]}`;

/** What the referee does, to follow "The referee". */
export function editText(before: Battle, after: Battle, edit: Edit): string {
  if (edit.type === 'add') {
    const added = Object.values(after.ships).find(({ id }) => !before.ships[id]);
    return `gives ${seatOf(before, edit.seat).name} ${required(added, 'added ship').name}, ${placeText(edit)}`;
  }
  const piece = pieceOf(before, edit.piece);
  switch (edit.type) {
    case 'place':
      return `puts ${piece.name} ${placeText(edit)}`;
    case 'remove':
      return `removes ${piece.name}`;
    case 'hand-over':
      return `hands ${piece.name} to ${seatOf(before, edit.seat).name}`;
    case 'set': {
      const { label, value, most } = required(findField(sheetFields(before, piece), edit.figure), 'figure');
      const change = most === 1 ? (edit.value ? 'yes' : 'no') : `from ${value} to ${edit.value}`;
      return `corrects ${piece.name}. ${label}: ${change}`;
    }
  }
}
