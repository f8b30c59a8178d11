import type { SheetEntry } from '#kit/referee-tools';
import { Toggle } from '#kit/ui/controls/controls.tsx';
import { NumberInput } from '#kit/ui/controls/number-input.tsx';
import { groupBy } from '#support/lists';

interface Props {
  entries: readonly SheetEntry[];
  onEdit(edit: unknown): void;
}

export function SheetEditor({ entries, onEdit }: Props) {
  return groupBy(entries, ({ group }) => group).map((group, index) => (
    <details key={group[0]?.group} className="sheet-group" open={index === 0}>
      <summary>{group[0]?.group}</summary>
      <div>
        {group.map(({ label, value, most, set }) =>
          most === 1 ? (
            <Toggle key={label} isOn={value > 0} onChange={(isOn) => onEdit(set(Number(isOn)))}>
              {label}
            </Toggle>
          ) : (
            <NumberInput
              key={label}
              label={label}
              value={value}
              most={most}
              isWhole
              waitsToReport
              onChange={(typed) => onEdit(set(typed))}
            />
          ),
        )}
      </div>
    </details>
  ));
}
