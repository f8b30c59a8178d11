import { X } from 'lucide-react';
import type { View } from '#engine/contract';
import type { Data } from '#files/shape';
import { EDGES } from '#geometry/edges';
import { goalsIn, hasGoal, sidesIn, sideToAim, withGoals, withGoalToggled } from '#kit/drafts';
import { goalText } from '#kit/goals';
import { Chip } from '#kit/ui/controls/chips.tsx';
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { NumberInput } from '#kit/ui/controls/number-input.tsx';
import { sideStyle } from '#kit/ui/sheet/side.tsx';
import { goalsOf } from '#rules/shared/missions/state';
import { capitalised } from '#support/words';
import type { Bench } from './bench';

const MOST_POINTS = 100_000;
const FIRST_POINTS = 10;

interface Props {
  bench: Bench;
  draft: Data;
  /** As the map shows it. */
  view: View;
  onChange(draft: Data): void;
}

interface UnitProps extends Props {
  unit: Data;
  owner: number;
  /** The side that the map's tools are set to. */
  side: number;
  onChangeUnit(unit: Data): void;
}

/** When the chosen unit enters, and the goals that are about it. */
export function UnitMission({ bench: { game }, draft, view, unit, owner, side, onChange, onChangeUnit }: UnitProps) {
  const { refused } = game.missions.termsOf(view.open);
  const units = [unit.id];
  const offers = [
    { label: 'Must survive', goal: { kind: 'survive', units } as const },
    { label: 'To be destroyed', goal: { kind: 'destroy', units } as const },
    { label: 'To be captured', goal: { kind: 'capture', units } as const },
    ...EDGES.map((edge) => ({ label: `Exits ${edge}`, goal: { kind: 'exit', units, edge } as const })),
  ].filter(({ goal }) => !refused[goal.kind]);
  const { arrives, ...rest } = unit;
  return (
    <div className="chips">
      <NumberInput
        label="Arrives on turn"
        value={Number(arrives ?? 1)}
        least={1}
        most={Number(draft.turnLimit)}
        isWhole
        onChange={(turn) => onChangeUnit(turn > 1 ? { ...rest, arrives: turn } : rest)}
      />
      {offers.map(({ label, goal }) => {
        const aiming = sideToAim(goal.kind, owner, side);
        return (
          <Chip
            key={label}
            isOn={hasGoal(draft, aiming, goal)}
            onPress={() => onChange(withGoalToggled(draft, aiming, goal))}
          >
            {label}
          </Chip>
        );
      })}
    </div>
  );
}

/** Each goal in words, with its turn and its reward. */
export function GoalList({ bench: { game }, draft, view, onChange }: Props) {
  const rows = sidesIn(draft).flatMap(({ id, name }, side) => {
    const [written, sound] = [goalsIn(draft, side), goalsOf(view.open).filter((goal) => goal.side === id)];
    return written.map((goal, index) => {
      const known = sound.length === written.length ? sound[index] : undefined;
      const text = `${name}: ${known ? goalText(game.missions, view.open, known) : capitalised(String(goal.kind))}`;
      const { wins, points, ...plain } = goal;
      const change = (changed: Data) => onChange(withGoals(draft, side, written.with(index, changed)));
      return (
        <li key={`${side} ${index}`} className="chips" style={sideStyle(side)}>
          <span>{text}</span>
          <IconButton
            icon={X}
            label={`Remove the goal “${text}”`}
            onPress={() => onChange(withGoals(draft, side, written.toSpliced(index, 1)))}
          />
          <NumberInput
            label="Turn"
            value={Number(goal.turn ?? draft.turnLimit)}
            least={1}
            most={Number(draft.turnLimit)}
            isWhole
            onChange={(turn) => change({ ...goal, turn })}
          />
          {(goal.kind === 'reach' || goal.kind === 'hold') && (
            <NumberInput
              label="Within"
              value={Number(goal.within ?? known?.within ?? 0)}
              most={99}
              onChange={(within) => change({ ...goal, within })}
            />
          )}
          <Chip
            isOn={wins === true}
            onPress={() => change({ ...plain, ...(wins ? { points: FIRST_POINTS } : { wins: true }) })}
          >
            Wins the game
          </Chip>
          {!wins && (
            <NumberInput
              label="Points"
              value={Number(points ?? 0)}
              least={1}
              most={MOST_POINTS}
              isWhole
              onChange={(points) => change({ ...goal, points })}
            />
          )}
        </li>
      );
    });
  });
  return rows.length > 0 ? (
    <ul className="goal-list" aria-label="Goals">
      {rows}
    </ul>
  ) : null;
}
