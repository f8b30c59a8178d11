import './mission-tools.css';
import { X } from 'lucide-react';
import type { View } from '#engine/contract';
import type { Data } from '#files/shape';
import { EDGES } from '#geometry/edges';
import type { Point } from '#geometry/point';
import {
  goalsIn,
  hasGoal,
  placeFieldAt,
  sidesIn,
  sideToAim,
  withGoals,
  withGoalToggled,
  withUnitChanged,
} from '#kit/drafts';
import { goalText } from '#kit/goals';
import { Chip } from '#kit/ui/controls/chips.tsx';
import { IconButton } from '#kit/ui/controls/controls.tsx';
import { NumberInput } from '#kit/ui/controls/number-input.tsx';
import { CLICK } from '#kit/ui/input/pointer';
import { sideStyle } from '#kit/ui/sheet/side.tsx';
import { standingsOf } from '#rules/shared/missions/standing';
import { goalsOf } from '#rules/shared/missions/state';
import { withId } from '#support/lists';
import { capitalised } from '#support/words';
import type { Bench } from './bench';
import type { UnitMoving } from './use-unit-moving';

const MOST_POINTS = 100_000;
const FIRST_POINTS = 10;

interface Props {
  bench: Bench;
  draft: Data;
  /** As the map shows it. */
  view: View;
  onChange(draft: Data): void;
}

interface ToolProps extends Props {
  moving: UnitMoving;
  /** The side that the map's tools are set to. */
  side: number;
}

export type PlaceKind = 'reach' | 'hold';

export function placeKindsOf({ game }: Bench, view: View): PlaceKind[] {
  const { refused } = game.missions.termsOf(view.open);
  return (['reach', 'hold'] as const).filter((kind) => !refused[kind]);
}

/** The place is for the chosen unit, if it is that side's, and otherwise for any one of its units. */
export function markPlace(
  { bench, draft, view, moving: { selected }, side, onChange }: ToolProps,
  kind: PlaceKind,
  at: Point,
) {
  const who = selected?.owner === side ? { units: [selected.unit.id] } : { count: 1 };
  onChange(
    withGoalToggled(draft, side, { kind, ...who, ...placeFieldAt(bench.game, bench.workshop, view, draft, at) }),
  );
}

/** When the chosen unit enters, and the goals that are about it. */
function UnitMission({
  bench: { game, workshop },
  draft,
  view,
  unit,
  owner,
  side,
  onChange,
}: ToolProps & { unit: Data; owner: number }) {
  const onChangeUnit = (changed: Data) => onChange(withUnitChanged(draft, workshop, unit.id, () => changed));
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
function GoalList({ bench: { game }, draft, view, onChange }: Props) {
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

/** The chosen unit's part in the mission, and every side's goals. */
export function MissionTools(props: ToolProps) {
  const { scene, selected, setChosen } = props.moving;
  const units = standingsOf(props.bench.game.missions, props.view.open).map(({ unit }) => unit);
  const offMap = units.filter(({ id }) => !withId(scene.pieces, id));
  return (
    <section className="mission" aria-label="Mission">
      {selected ? (
        <>
          <h2>Mission for {selected.name}</h2>
          <UnitMission {...props} unit={selected.unit} owner={selected.owner} />
        </>
      ) : (
        <p className="quiet">{CLICK} a unit on the map to give it a goal or a turn of arrival.</p>
      )}
      {offMap.length > 0 && (
        <div className="chips">
          <span className="quiet">Not on the map:</span>
          {offMap.map(({ id, name }) => (
            <Chip key={id} isOn={id === selected?.unit.id} onPress={() => setChosen(id)}>
              {name}
            </Chip>
          ))}
        </div>
      )}
      <GoalList {...props} />
    </section>
  );
}
