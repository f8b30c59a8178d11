import { Chip, ChipButton, Chips } from '#kit/ui/controls/chips.tsx';
import type { Unit, War } from '#rules/flashpoint/state';
import { systemOf, unitOf } from '#rules/flashpoint/war';
import { groupBy } from '#support/lists';
import { apText } from '../words';
import type { Selection } from './use-selection';

function berthOf(war: War, unit: Unit): string {
  if (unit.carrier !== null) return `In ${unitOf(war, unit.carrier).name}`;
  return war.battle ? (unit.place ?? '') : systemOf(war, unit.system).name;
}

/** The units by where they are. Pressing a place chooses all that are in it. */
export function ForceChips({ war, units, selection }: { war: War; units: Unit[]; selection: Selection }) {
  const rows = groupBy(units, (unit) => berthOf(war, unit)).map((group) => {
    const berth = group[0] ? berthOf(war, group[0]) : '';
    const lead = (
      <ChipButton look="group" label={`Choose all: ${berth}`} onPress={() => selection.set(group)}>
        {berth}
      </ChipButton>
    );
    return (
      <Chips key={berth} label={`Units: ${berth}`} lead={lead}>
        {group.map((unit) => (
          <Chip key={unit.id} isOn={selection.chosen.includes(unit)} onPress={() => selection.toggle(unit)}>
            {unit.name} <small>{apText(war, unit)}</small>
          </Chip>
        ))}
      </Chips>
    );
  });
  return <div className="flash-flow">{rows}</div>;
}
