import { ArrowDown, ArrowUp, ChevronsUp, CornerUpLeft, CornerUpRight, Delete, RotateCcw, RotateCw } from 'lucide-react';
import { runBack, runOn, runToNextTurn, turnBy } from '#games/acta/move-draft';
import { legsOf, turnStatus } from '#games/acta/plotting';
import { gap, inchesText, roundDegrees } from '#geometry/inches';
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { useKey } from '#kit/ui/input/keys';
import { RuleTerm } from '#kit/ui/panel/rule-link.tsx';
import { lengthOf } from '#rules/acta/movement/course';
import type { Helm } from '#rules/acta/movement/helm';
import type { Course, Leg, Shift } from '#rules/acta/schemas';
import type { Ship } from '#rules/acta/state';
import { clamp } from '#support/lists';
import { ExactField } from '../exact-field';

interface Props {
  ship: Ship;
  helm: Helm;
  shown: Course;
  onChange(course: Course): void;
}

/** With Shift, a key takes a finer step. */
const STEPS = { run: [1, 0.1], turn: [15, 1] } as const;

interface HelmKeyProps {
  hotkey: string;
  label: string;
  icon: typeof ArrowUp;
  onStep(fine: 0 | 1): void;
}

function HelmKey({ hotkey, label, icon, onStep }: HelmKeyProps) {
  useKey(`${hotkey}, shift+${hotkey}`, ({ shiftKey }) => onStep(shiftKey ? 1 : 0));
  return (
    <span className="helm-key">
      <IconButton icon={icon} label={label} onPress={() => onStep(0)} />
      <kbd aria-hidden>{hotkey === 'backspace' ? '⌫' : hotkey.toUpperCase()}</kbd>
    </span>
  );
}

function LegsEditor({ helm, shown, onChange }: Props) {
  const legs = legsOf(shown);
  const turn = (degrees: number) => onChange(turnBy(helm, legs, degrees));
  const change = (index: number, changes: Partial<Leg>) =>
    onChange(legs.map((leg, each) => (each === index ? { ...leg, ...changes } : leg)));
  return (
    <>
      <p className="helm-reading" role="status">
        <strong>{inchesText(lengthOf(legs))}</strong> of{' '}
        <RuleTerm rule={helm.limit.rule}>{helm.limit.inches}″</RuleTerm> ·{' '}
        <RuleTerm rule="acta/movement">
          Turn {helm.turnScore}, {helm.sharpestTurn}°
        </RuleTerm>{' '}
        · {turnStatus(helm, legs)}
      </p>
      <div className="helm-keys">
        <HelmKey hotkey="q" label="Hard to port" icon={CornerUpLeft} onStep={() => turn(-45)} />
        <HelmKey hotkey="a" label="15° to port" icon={RotateCcw} onStep={(fine) => turn(-STEPS.turn[fine])} />
        <HelmKey
          hotkey="w"
          label="1″ ahead"
          icon={ArrowUp}
          onStep={(fine) => onChange(runOn(helm, legs, STEPS.run[fine]))}
        />
        <HelmKey
          hotkey="r"
          label="Run to the next turn, or to the end"
          icon={ChevronsUp}
          onStep={() => onChange(runToNextTurn(helm, legs))}
        />
        <HelmKey
          hotkey="b"
          label="1″ back"
          icon={ArrowDown}
          onStep={(fine) => onChange(runBack(legs, STEPS.run[fine]))}
        />
        <HelmKey hotkey="d" label="15° to starboard" icon={RotateCw} onStep={(fine) => turn(STEPS.turn[fine])} />
        <HelmKey hotkey="e" label="Hard to starboard" icon={CornerUpRight} onStep={() => turn(45)} />
        <HelmKey
          hotkey="backspace"
          label="Take back the last leg"
          icon={Delete}
          onStep={() => onChange(legs.slice(0, -1))}
        />
      </div>
      <ol className="legs" aria-label="Runs and turns">
        {legs.map((leg, index) => (
          <li key={index}>
            <ExactField
              label={`Run ${index + 1}`}
              unit="″"
              value={leg.run}
              onChange={(inches) => change(index, { run: inches })}
            />
            <ExactField
              label={`Turn ${index + 1}`}
              unit="°"
              value={leg.turn}
              onChange={(degrees) => change(index, { turn: degrees })}
            />
          </li>
        ))}
      </ol>
    </>
  );
}

function ShiftEditor({ ship, helm, shown, onChange }: Props) {
  const shift: Shift = Array.isArray(shown) ? { to: ship.at, turn: 0 } : shown;
  const turn = (degrees: number) =>
    onChange({ ...shift, turn: roundDegrees(clamp(shift.turn + degrees, -helm.sharpestTurn, helm.sharpestTurn)) });
  return (
    <>
      <p className="helm-reading" role="status">
        Appears <strong>{inchesText(gap(ship.at, shift.to))}</strong> away ·{' '}
        <RuleTerm rule="acta/decloak-turn">may turn {helm.sharpestTurn}°</RuleTerm>
      </p>
      <div className="helm-keys">
        <HelmKey hotkey="a" label="15° to port" icon={RotateCcw} onStep={(fine) => turn(-STEPS.turn[fine])} />
        <HelmKey hotkey="d" label="15° to starboard" icon={RotateCw} onStep={(fine) => turn(STEPS.turn[fine])} />
        <ExactField
          label="Turn"
          unit="°"
          value={shift.turn}
          onChange={(degrees) => onChange({ ...shift, turn: degrees })}
        />
        <ExactField
          label="From the left edge"
          unit="″"
          value={shift.to.x}
          onChange={(x) => onChange({ ...shift, to: { ...shift.to, x } })}
        />
        <ExactField
          label="From the top edge"
          unit="″"
          value={shift.to.y}
          onChange={(y) => onChange({ ...shift, to: { ...shift.to, y } })}
        />
      </div>
    </>
  );
}

export function CourseEditor(props: Props) {
  const { mode, limit } = props.helm;
  if (mode === 'still') return <p className="quiet">It cannot move, {limit.cause}.</p>;
  if (mode === 'warp') return null;
  return mode === 'shift' ? <ShiftEditor {...props} /> : <LegsEditor {...props} />;
}
