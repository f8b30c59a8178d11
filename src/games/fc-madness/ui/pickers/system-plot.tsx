import { ToggleButton } from 'react-aria-components';
import { Choice, Row, Stepper } from '#kit/ui/controls/controls.tsx';
import { Term } from '#kit/ui/terms/terms.tsx';
import { designOf } from '#rules/fc-madness/battle';
import { roomInFields } from '#rules/fc-madness/esg/charge';
import { mayFixRotation } from '#rules/fc-madness/movement/rotation';
import { enginesToDouble } from '#rules/fc-madness/power/doubling';
import { FASTEST_ROTATION } from '#rules/fc-madness/schemas';
import type { Battle, Plot, Ship } from '#rules/fc-madness/state';
import { sequence, toggled } from '#support/lists';
import { capitalised } from '#support/words';
import { boxCount, engineNames, rotationText } from '../../words';

interface Props {
  battle: Battle;
  ship: Ship;
  plot: Plot;
  onChange(changes: Partial<Plot>): void;
}

const ROTATIONS = sequence(2 * FASTEST_ROTATION + 1, -FASTEST_ROTATION).map((value) => ({
  value,
  label: value === 0 ? '0' : `${value > 0 ? '↻' : '↺'}${Math.abs(value)}`,
}));

/** The parts of a plot that only some fleets have. */
export function SystemPlot({ battle, ship, plot, onChange }: Props) {
  const { charge = 0, doubled = [], rotation = ship.rotation } = plot;
  const [room, engines] = [roomInFields(battle, ship), enginesToDouble(battle, ship)];
  return (
    <>
      {room > 0 && (
        <Row label={<Term name="ESG">Charge the ESGs</Term>}>
          <Stepper label="ESG charge" value={charge} most={room} onChange={(points) => onChange({ charge: points })} />
        </Row>
      )}
      {engines.length > 0 && (
        <Row label={<Term name="doubled">Double</Term>}>
          <span className="chips">
            {engines.map((engine) => (
              <ToggleButton
                key={engine}
                className="chip"
                isSelected={doubled.includes(engine)}
                onChange={(isOn) => onChange({ doubled: toggled(doubled, engine, isOn) })}
              >
                {capitalised(engineNames([engine]))} +{ship.boxes[engine]}
              </ToggleButton>
            ))}
          </span>
        </Row>
      )}
      {doubled.length > 0 && (
        <p className="harm">
          That costs {boxCount(doubled.length)} at the turn’s end
          {designOf(battle, ship).stealth && ', and this turn’s stealth'}.
        </p>
      )}
      {mayFixRotation(battle, ship) && (
        <>
          <Choice
            label="Rotation"
            options={ROTATIONS}
            value={rotation}
            onChange={(rate) => onChange({ rotation: rate })}
          />
          <p className="quiet">
            <Term name="Rotation" />, for the whole game: it {rotationText(rotation)}.
          </p>
        </>
      )}
    </>
  );
}
