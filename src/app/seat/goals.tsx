import './goals.css';
import type { OpenState } from '#engine/contract';
import { sideIndex, sideName } from '#engine/roster';
import type { GameModule } from '#kit/game-module';
import { goalText, rewardText } from '#kit/goals';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { tallyOf } from '#rules/shared/missions/goals';
import { type Goal, goalsOf, type MissionState } from '#rules/shared/missions/state';
import { groupBy } from '#support/lists';
import { listed } from '#support/words';

interface Props {
  game: GameModule;
  open: OpenState;
}

function GoalLine({ game, open, goal }: Props & { goal: Goal }) {
  const { have, needed } = tallyOf(game.missions, open, goal);
  const progress = needed > 1 ? ` (${Math.min(have, needed)} of ${needed})` : '';
  return (
    <li data-outcome={goal.outcome} style={sideStyle(sideIndex(open, goal.side))}>
      {sideName(open, goal.side)}: {goalText(game.missions, open, goal)}.{' '}
      <b>{{ open: `${rewardText(goal)}${progress}`, met: 'Met', failed: 'Failed' }[goal.outcome]}</b>
    </li>
  );
}

function Arrivals({ open }: { open: MissionState }) {
  const timed = open.mission?.arrivals.filter(({ replaces }) => replaces === null) ?? [];
  return groupBy(timed, ({ turn, unit }) => `${turn} ${unit.side}`).map((wave) => (
    <li key={wave[0]?.unit.id} style={sideStyle(sideIndex(open, wave[0]?.unit.side ?? ''))}>
      Due in turn {wave[0]?.turn}: {listed(wave.map(({ unit }) => unit.name))}.
    </li>
  ));
}

/** The running score, and what each side is playing for: its most pressing goal, with the rest folded away. */
export function Goals({ game, open }: Props) {
  const goals = goalsOf(open).map((goal, key) => ({ goal, key }));
  const byUrgency = goals
    .filter(({ goal }) => goal.outcome === 'open')
    .toSorted((one, other) => one.goal.turn - other.goal.turn || Number(other.goal.wins) - Number(one.goal.wins));
  const pressing = open.sides.flatMap(({ id }) => byUrgency.find(({ goal }) => goal.side === id) ?? []);
  const rest = goals.filter((each) => !pressing.includes(each));
  const lineOf = ({ goal, key }: (typeof goals)[number]) => <GoalLine key={key} game={game} open={open} goal={goal} />;
  const aim = <p className="quiet">{game.scoring.aim(open)}</p>;
  return (
    <section className="goals" aria-label="Goal and score">
      <p className="scores">
        {open.sides.map(({ id, name }, side) => (
          <SideMark key={id} side={side}>
            {name} {Math.round(game.scoring.scoreOf(open, id) * 10) / 10}
          </SideMark>
        ))}
      </p>
      {pressing.length === 0 && aim}
      <ul>
        {pressing.map(lineOf)}
        <Arrivals open={open} />
      </ul>
      {goals.length > 0 && (
        <details>
          <summary>{rest.length > 0 ? `All ${goals.length} goals` : 'How else it is won'}</summary>
          <ul>{rest.map(lineOf)}</ul>
          {pressing.length > 0 && aim}
        </details>
      )}
    </section>
  );
}
