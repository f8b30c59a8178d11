import './goals.css';
import type { OpenState } from '#engine/contract';
import { sideIndex, sideName } from '#engine/roster';
import type { GameModule } from '#kit/game-module';
import { goalText, rewardText } from '#kit/goals';
import { SideMark, sideStyle } from '#kit/ui/sheet/side.tsx';
import { tallyOf } from '#rules/shared/missions/goals';
import { type Goal, goalsOf, type MissionState } from '#rules/shared/missions/state';
import { groupBy, unique } from '#support/lists';
import { capitalised, counted, listed } from '#support/words';

interface Props {
  game: GameModule;
  open: OpenState;
}

/** One goal, or the same goal of several sides. */
function GoalLine({ game, open, goals }: Props & { goals: readonly Goal[] }) {
  const [goal] = goals;
  if (!goal) return null;
  const { have, needed } = tallyOf(game.missions, open, goal);
  const progress = needed > 1 && goals.length === 1 ? ` (${Math.min(have, needed)} of ${needed})` : '';
  const whose =
    goals.length === open.sides.length ? 'Each side' : listed(goals.map(({ side }) => sideName(open, side)));
  return (
    <li data-outcome={goal.outcome} style={goals.length === 1 ? sideStyle(sideIndex(open, goal.side)) : undefined}>
      {whose}: {goalText(game.missions, open, goal)}.{' '}
      <b>{{ open: capitalised(`${rewardText(goal)}${progress}`), met: 'Met', failed: 'Failed' }[goal.outcome]}</b>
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

const MOST_IN_SIGHT = 2;

/** The running score, and what the sides are playing for: the most pressing goals, with the rest folded away. */
export function Goals({ game, open }: Props) {
  const goals = goalsOf(open);
  const keyOf = (goal: Goal) => [goalText(game.missions, open, goal), rewardText(goal), goal.outcome].join();
  const urgency = ([goal]: readonly Goal[]) => (goal ? goal.turn - Number(goal.wins) / 2 : 0);
  const lines = groupBy(goals, keyOf);
  const byUrgency = lines
    .filter(([goal]) => goal?.outcome === 'open')
    .toSorted((one, other) => urgency(one) - urgency(other));
  // No side has a second goal in sight while another has none.
  const firsts = open.sides.map(({ id }) => byUrgency.find((alike) => alike.some(({ side }) => side === id)));
  const leading = byUrgency.filter((each) => firsts.includes(each));
  const pressing = unique([...leading, ...byUrgency]).slice(0, Math.max(MOST_IN_SIGHT, leading.length));
  const rest = lines.filter((each) => !pressing.includes(each));
  const lineOf = (alike: readonly Goal[]) => (
    <GoalLine key={goals.indexOf(alike[0] as Goal)} game={game} open={open} goals={alike} />
  );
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
          <summary>{rest.length > 0 ? counted(rest.length, 'more goal') : 'How else it is won'}</summary>
          <ul>{rest.map(lineOf)}</ul>
          {pressing.length > 0 && aim}
        </details>
      )}
    </section>
  );
}
