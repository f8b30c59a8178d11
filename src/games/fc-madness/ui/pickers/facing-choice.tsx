import { facingName } from '#games/fc-madness/words';
import type { Facing } from '#geometry/hex';
import { Choice } from '#kit/ui/controls/controls.tsx';

export function FacingChoice({
  label,
  facings,
  value,
  onChange,
}: {
  label: string;
  facings: readonly Facing[];
  value: Facing | null;
  onChange(facing: Facing | null): void;
}) {
  return (
    <Choice<Facing | null>
      label={label}
      options={[
        { value: null, label: 'No' },
        ...facings.map((facing) => ({ value: facing, label: facingName(facing) })),
      ]}
      value={value}
      onChange={onChange}
    />
  );
}
