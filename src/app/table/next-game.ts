import { teamOf } from '#engine/roster';
import { hasTeams } from '#files/forces';
import { playablePosition, scenarioOfMatch } from '#files/position-file';
import { makeScenarioText } from '#files/scenario-file';
import type { Data } from '#files/shape';
import { scenarioOfSurvivors } from '#files/survivors';
import { loadWorkshop } from '#games/load-workshop';
import { sidesIn } from '#kit/drafts';
import { seatsIn, withSeatCount } from '#kit/seating';
import type { Choices, Player } from '../lobby/choices';
import { setUpOwnScenario } from '../start/own-scenario';
import { download } from '../storage/download';
import type { Table } from './table-context';

// What leads from this game to another. It is loaded on demand, with the game's workshop.

const yardOf = async ({ game }: Table) => ({ game, workshop: await loadWorkshop(game.ruleset.id) });

/** Who played each side. A seat that kept the scenario's name has no player's name to carry over. */
function teamsOf({ host }: Table, draft: Data): Player[][] {
  const { open, realDice } = host.match;
  const usualNames = sidesIn(draft).flatMap((_, side) => seatsIn(draft, side).map(({ name }) => name));
  return open.sides.map((side) =>
    teamOf(open, side.id).map(({ id, name }) => ({
      name: usualNames.includes(name) ? '' : name,
      plays: host.onPhones.includes(id) ? 'phone' : (host.state.players[id] ?? 'human'),
      realDice: realDice.typedBy.includes(id),
    })),
  );
}

async function goToLobby(table: Table, draft: Data, teams: readonly Player[][]): Promise<void> {
  const { game, workshop } = await yardOf(table);
  const written = hasTeams(game)
    ? teams.reduce((next, { length }, side) => withSeatCount(next, workshop, side, length), draft)
    : draft;
  const players = teams.flatMap((team, side) => seatsIn(written, side).map(({ id }, place) => [id, team[place]]));
  const choices: Partial<Choices> = { players: Object.fromEntries(players), openHands: table.host.state.openHands };
  setUpOwnScenario({ written }, choices);
}

/** The same scenario, with each team moved on to the next side. */
export async function rematch(table: Table): Promise<undefined> {
  const draft = scenarioOfMatch(await yardOf(table), table.host.match);
  const teams = teamsOf(table, draft);
  await goToLobby(table, draft, [...teams.slice(-1), ...teams.slice(0, -1)]);
}

export async function goOnWithSurvivors(table: Table): Promise<undefined> {
  const draft = scenarioOfSurvivors(await yardOf(table), table.host.match);
  await goToLobby(table, draft, teamsOf(table, draft));
}

/** Returns what the table should be told, if the file starts before the present moment. */
export async function exportPosition(table: Table): Promise<string | undefined> {
  const { actor, host } = table;
  const { written, summary, isPast } = playablePosition(await yardOf(table), host.match);
  host.disclose('export');
  actor.send({ type: 'REFRESH' });
  download(`${written.id}-position.yaml`, makeScenarioText(written));
  return isPast ? summary : undefined;
}
