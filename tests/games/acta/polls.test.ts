import { expect, test } from 'vitest';
import { game } from '#games/acta/game';
import { Scripted, scenarioOf, ship } from '../../rules/acta/harness';
import { Club } from '../club';

test('acta/damage-control: both fleets choose their repairs in one stop, and roll in the usual order', () => {
  const damaged = (x) => ship(x, 10, { start: { criticals: { impulse: 1, crew: 1 } } });
  const scenario = scenarioOf({ blue: { a: damaged(10) }, red: { b: damaged(40) }, bystanders: {}, dice: [1, 1] });
  const scripted = new Scripted(scenario).move();
  const club = new Club(scripted.match, game);
  expect(club.shown).toBe('poll: repair blue, repair red');
  expect(club.rowOf(club.askOf('blue')).note).toMatch(/^a: repairs Impulse Drive 1 \(\d+%\), leaving Crew 1$/);

  club.reply(club.askOf('red'), { answer: { location: 'crew' } });
  club.reply(club.askOf('blue'), club.rowOf(club.askOf('blue')).usual);
  const rolls = scripted.match.seenEvents([]).filter(({ event }) => event.type === 'repairRolled');
  expect(rolls.map(({ event }) => `${event.piece} ${event.location}`)).toEqual(['a impulse', 'b crew']);
});
