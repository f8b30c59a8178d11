import type { GameTypes, OpenState } from '#engine/contract';
import { sideName } from '#engine/roster';
import type { SeenEvent } from '#engine/seen-events';
import type { Scoring } from '#rules/shared/endings';
import { isMissionEvent, type MissionEvent, type MissionRules } from '#rules/shared/missions/contract';
import { isUnopposed } from '#rules/shared/missions/goals';
import { standingsOf } from '#rules/shared/missions/standing';
import {
  type Goal,
  goalsOf,
  isAboutEnemies,
  type MissionState,
  type MissionUnit,
  type Place,
} from '#rules/shared/missions/state';
import type { Cue } from '#scene/cues';
import { required } from '#support/lookup';
import { counted, listed } from '#support/words';
import type { Sentence } from './game-module';

type Rules<Open extends MissionState> = MissionRules<Open, MissionUnit>;

function namesOf<Open extends MissionState>(rules: Rules<Open>, open: Open, ids: readonly string[]): string[] {
  const standings = standingsOf(rules, open);
  return ids.map((id) => standings.find(({ unit }) => unit.id === id)?.unit.name ?? 'a removed unit');
}

function unitsText<Open extends MissionState>(rules: Rules<Open>, open: Open, goal: Goal): string {
  const { units, count } = goal;
  const noun = isAboutEnemies(goal) ? 'enemy unit' : 'unit';
  if (!units) return count === null ? `every ${noun}` : counted(count, noun);
  const names = namesOf(rules, open, units);
  if (count === null || count === units.length) return listed(names);
  return count === 1 ? listed(names, 'or') : `${count} of ${listed(names)}`;
}

const placeText = (place: Place) => (typeof place === 'string' ? place : `${place.x}″, ${place.y}″`);

/** Such as "get Bushel to 3924 by turn 6". */
export function goalText<Open extends MissionState>(rules: Rules<Open>, open: Open, goal: Goal): string {
  const { kind, place, within, edge, turn } = goal;
  const units = unitsText(rules, open, goal);
  const there =
    place && `${within > 0 ? `within ${within}${typeof place === 'string' ? '' : '″'} of ` : ''}${placeText(place)}`;
  const when = `${rules.periodOf?.(open) ?? 'turn'} ${turn}`;
  return {
    survive: `keep ${units} in play to the end of ${when}`,
    destroy: `destroy ${units} by ${when}`,
    capture: `capture ${units} by ${when}`,
    exit: `get ${units} off the ${edge} edge by ${when}`,
    reach: `get ${units} ${within > 0 ? '' : 'to '}${there} by ${when}`,
    hold: `be alone ${within > 0 ? '' : 'at '}${there}${goal.units || goal.count !== 1 ? `, with ${units},` : ''} at the end of ${when}`,
  }[kind];
}

export const rewardText = ({ wins, points }: Goal) => (wins ? 'wins' : counted(points, 'point'));

export function missionSentence<Open extends MissionState>(
  rules: Rules<Open>,
  open: Open,
  event: MissionEvent,
): Sentence {
  const said = (text: string): Sentence => ({ text, weight: 'line', side: event.side });
  if (event.type === 'reinforced')
    return said(`${listed(namesOf(rules, open, event.units))} arrives for ${sideName(open, event.side)}`);
  const goal = required(goalsOf(open)[event.goal], 'goal');
  if (event.type === 'goalAdvanced') {
    const [names, ending] = [listed(namesOf(rules, open, event.units)), event.units.length > 1];
    const deed = goal.place
      ? `${ending ? 'reach' : 'reaches'} ${placeText(goal.place)}`
      : `${ending ? 'get' : 'gets'} away by the ${goal.edge} edge`;
    return said(`${names} ${deed}`);
  }
  const met = isUnopposed(rules, open, goal) ? 'Goal granted, with no enemy left' : 'Goal met';
  const outcome = event.isMet
    ? `${met}${goal.points > 0 ? `, for ${counted(goal.points, 'point')}` : ''}`
    : 'Goal failed';
  return said(`${outcome}: ${sideName(open, goal.side)} had to ${goalText(rules, open, goal)}`);
}

function missionCues(event: MissionEvent): Cue[] {
  if (event.type === 'goalSettled') return [{ kind: 'tick' }];
  const isJump = event.type === 'reinforced' || event.rule === 'mission/exit';
  return event.units.map((piece) => (isJump ? { kind: 'jump', piece } : { kind: 'pulse', piece, tone: 'good' }));
}

export function withMissionCues<T extends GameTypes>(
  cuesOf: (seen: SeenEvent<T>) => Cue[],
): (seen: SeenEvent<T>) => Cue[] {
  return (seen) => (isMissionEvent(seen.event) ? missionCues(seen.event) : cuesOf(seen));
}

/** Such as "2 objectives". Once goals add points of their own, a score is only points. */
export function scoreText(scoring: Scoring, open: OpenState, score: number): string {
  const isMixed = goalsOf(open).some(({ points }) => points > 0);
  return (!isMixed && scoring.scoreText?.(open, score)) || counted(score, 'point');
}
