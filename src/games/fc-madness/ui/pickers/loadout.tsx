import { Row, Stepper } from '#kit/ui/controls/controls.tsx';
import { ADD_ROUNDS_PER_SPACE, spacesTaken } from '#rules/fc-madness/damage/reloading';
import type { Loadout } from '#rules/fc-madness/schemas';
import type { WeaponId } from '#rules/fc-madness/state';

interface Props {
  rack: WeaponId;
  spaces: number;
  loadout: Loadout;
  onChange(loadout: Loadout): void;
}

/** What a mixed rack holds. More of one kind pushes out the other once the rack is full. */
export function LoadoutOrders({ rack, spaces, loadout: { drones, rounds }, onChange }: Props) {
  return (
    <>
      <Row label={`Drones in rack ${rack}`}>
        <Stepper
          label={`drones in rack ${rack}`}
          value={drones}
          most={spaces}
          onChange={(count) =>
            onChange({ drones: count, rounds: Math.min(rounds, (spaces - count) * ADD_ROUNDS_PER_SPACE) })
          }
        />
      </Row>
      <Row label={`ADD rounds in rack ${rack}`}>
        <Stepper
          label={`rounds in rack ${rack}`}
          value={rounds}
          most={spaces * ADD_ROUNDS_PER_SPACE}
          step={ADD_ROUNDS_PER_SPACE}
          onChange={(count) =>
            onChange({ drones: Math.min(drones, spaces - spacesTaken({ drones: 0, rounds: count })), rounds: count })
          }
        />
      </Row>
    </>
  );
}
