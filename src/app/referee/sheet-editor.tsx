import { Toggle } from '#kit/ui/controls/controls.tsx';
import { NumberInput } from '#kit/ui/controls/number-input.tsx';
import type { SheetField } from '#rules/shared/sheet-fields';
import { groupBy } from '#support/lists';

interface Props {
  fields: readonly SheetField[];
  onSet(key: string, value: number): void;
}

export function SheetEditor({ fields, onSet }: Props) {
  return groupBy(fields, ({ group }) => group).map((group, index) => (
    <details key={group[0]?.group} className="sheet-group" open={index === 0}>
      <summary>{group[0]?.group}</summary>
      <div>
        {group.map(({ key, label, value, least, most }) =>
          most === 1 && !least ? (
            <Toggle key={label} isOn={value > 0} onChange={(isOn) => onSet(key, Number(isOn))}>
              {label}
            </Toggle>
          ) : (
            <NumberInput
              key={label}
              label={label}
              value={value}
              least={least}
              most={most}
              isWhole
              waitsToReport
              onChange={(typed) => onSet(key, typed)}
            />
          ),
        )}
      </div>
    </details>
  ));
}
