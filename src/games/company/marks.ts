import { hasFreeAp } from '#rules/company/actions/action-points';
import { isInCover } from '#rules/company/actions/stances';
import { passengersOf } from '#rules/company/battle';
import type { Battle, Unit } from '#rules/company/state';
import type { Mark } from '#scene/scene';
import { capitalised, listed } from '#support/words';

function rankMark(unit: Unit): Mark | false {
  if (!unit.rank) return false;
  if (unit.rank === 'leader') return { icon: 'star', tone: 'warning', title: 'Leader' };
  const isUnused = hasFreeAp(unit);
  const title = `${capitalised(unit.rank)}, free AP ${isUnused ? 'unused' : 'used'}`;
  return { icon: 'chevrons', tone: isUnused ? 'warning' : 'plain', title };
}

/** The markers that would lie beside the unit on a table. */
export function marksOf(battle: Battle, unit: Unit): Mark[] {
  const passengers = passengersOf(battle, unit).map(({ name }) => name);
  const marks: (Mark | false)[] = [
    rankMark(unit),
    unit.shaken && { icon: 'warning', tone: 'danger', title: 'Shaken' },
    unit.hits > 0 && { icon: 'burst', tone: 'danger', title: 'Hit once' },
    isInCover(battle, unit) && { icon: 'shield', tone: 'good', title: 'In cover' },
    unit.overwatch && { icon: 'eye', tone: 'plain', title: 'On overwatch' },
    passengers.length > 0 && {
      icon: 'people',
      text: String(passengers.length),
      tone: 'plain',
      title: `Carrying ${listed(passengers)}`,
    },
  ];
  return marks.filter((mark) => mark !== false);
}
