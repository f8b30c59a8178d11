import { boxCount } from '#games/fc-madness/words';
import { Choice, Row, Stepper } from '#kit/ui/controls/controls.tsx';
import { possibleShifts } from '#rules/fc-madness/damage/shield-shift';
import { shieldName } from '#rules/fc-madness/fire/sighting';
import type { ShieldShift } from '#rules/fc-madness/schemas';
import type { Battle, Ship } from '#rules/fc-madness/state';

export function ShiftOrders({
  battle,
  ship,
  shift,
  onChange,
}: {
  battle: Battle;
  ship: Ship;
  shift: ShieldShift | null;
  onChange(shift: ShieldShift | null): void;
}) {
  const shifts = possibleShifts(battle, ship);
  const fullest = shifts.find(({ from, to }) => from === shift?.from && to === shift.to) ?? null;
  if (shifts.length === 0) return null;
  return (
    <>
      <Row label={`Shift up to ${boxCount(Math.max(...shifts.map(({ boxes }) => boxes)))} to the next shield`}>
        {shift && fullest && (
          <Stepper
            label="boxes shifted"
            value={shift.boxes}
            most={fullest.boxes}
            onChange={(boxes) => onChange(boxes > 0 ? { ...shift, boxes } : null)}
          />
        )}
      </Row>
      <Choice
        label="Shield shift"
        options={[
          { value: null, label: 'None' },
          ...shifts.map((value) => ({ value, label: `${shieldName(value.from)} → ${shieldName(value.to)}` })),
        ]}
        value={fullest}
        onChange={onChange}
      />
    </>
  );
}
