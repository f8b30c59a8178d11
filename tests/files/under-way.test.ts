import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { newMatch } from '#files/new-match';
import { checkScenario, makeScenarioText, readScenario } from '#files/scenario-file';
import { scenarioOfSurvivors } from '#files/survivors';
import { loadWorkshop } from '#games/load-workshop';
import { loadGame } from '#games/registry';
import { withoutUnit } from '#kit/drafts';
import { withSeatCount } from '#kit/seating';
import { tonsLost } from '#rules/mneme/damage/losses';
import * as acta from '../rules/acta/harness';
import * as company from '../rules/company/harness';
import * as fc from '../rules/fc-madness/harness';
import * as flashpoint from '../rules/flashpoint/harness';
import * as mneme from '../rules/mneme/harness';
import { expectSameAfterExport, reread } from './exporting';

const yardOf = async (id) => ({ game: await loadGame(id), workshop: await loadWorkshop(id) });

async function exported({ match }) {
  const yard = await yardOf(match.ruleset.id);
  const { written, next } = await expectSameAfterExport(yard, match);
  const scores = next.open.sides.map(({ id }) => yard.game.scoring.scoreOf(next.open, id));
  return { yard, written, next, scores };
}

const EXAMPLE = readFileSync('docs/under-way.md', 'utf8').match(/```yaml\n([^`]+)```/)[1];

describe('FC Madness', () => {
  test('the manual’s example starts with its score, and the plasma hits on the first impulse', async () => {
    const loaded = await readScenario(EXAMPLE, 'brace.yaml');
    const match = newMatch(loaded, { seed: 1 });
    expect(loaded.game.scoring.scoreOf(match.open, 'concord')).toBe(40);
    while (!match.open.seekers['plasma:1'].contact) {
      const [decision] = match.decisions;
      match.answer(decision.seat, match.question.suggest(match.viewAt(decision.seat), decision));
    }
    expect(match.open).toMatchObject({ turn: 3, impulse: 12 });
  });

  test('fc-madness/plasma: exported as it arrives, the torpedo is a hex away, and its launcher is spent', async () => {
    const played = fc.battle({ from: 1, red: { design: fc.withPlasma('plasma-s'), weapons: { P: { arming: 3 } } } });
    played.call().answer('launch red', { launches: [{ ship: 'red', weapon: 'P', target: 'blue' }] });
    played.playUntil(() => played.seekers[0].contact);
    const { written } = await exported(played);
    expect(written.summary).toContain('at the start of turn 1, impulse 5');
    expect(written.plasma).toMatchObject([{ type: 'plasma-s', target: 'blue', hex: '2011', flown: 3 }]);
    expect(written.sides[1].ships[0].weapons).toEqual({ P: { fired: 1 } });
  });

  test('fc-madness/weapon-delay: a phaser that fired on impulse 30 still waits for impulse 6', async () => {
    const played = fc.battle({ from: 30, dice: [6] }).fire('blue', fc.shots('blue', '7', 'red'));
    const { written } = await exported(played.untilImpulse(2, 2));
    expect(written.sides[0].ships[0].weapons).toMatchObject({ 7: { ready: { turn: 2, impulse: 6 } } });
  });

  const underWay = () =>
    fc.battle({
      from: 9,
      blue: { marines: { blue: 4, red: 2 }, condition: { controlsTaken: 1, suicide: { turns: 1, energy: 2 } } },
      red: [
        { hex: '2010', condition: { dropped: [5, 0, 0, 0, 0, 0], tractorsUsed: 1 }, thisTurn: { tacs: [3] } },
        { id: 'ghost', hex: '0505', design: { cloak: 10 }, condition: { cloak: { fade: 2 } } },
        { id: 'prize', hex: '0909', capturedFrom: 'blue' },
      ],
      tractors: [{ holder: 'red', captive: 'blue', strength: 2 }],
      shuttles: [{ number: 4, mothership: 'blue', hex: '3020', facing: 'B', damage: 2 }],
      drones: [{ launcher: 'red', target: 'shuttle:4', hex: '3002', facing: 'D' }],
      suicideShuttles: [{ launcher: 'blue', target: 'prize', hex: '2020', facing: 'A', warhead: 18 }],
    });

  test('boarders, a tractor link, a cloak, shuttles and a prize are typed in, and written out again', async () => {
    const { next, scores } = await exported(underWay().untilImpulse(11));
    const { ships, seekers, links } = next.open;
    expect(links).toMatchObject([{ holder: 'red', captive: 'blue', strength: 2 }]);
    expect([ships.blue.marines, ships.ghost.cloak.fade, ships.red.dropped[0]]).toEqual([{ blue: 4, red: 2 }, 5, 2]);
    expect(Object.keys(seekers)).toEqual(['drone:5', 'suicide-shuttle:6']);
    // fc-madness/victory: twice a prize's 100 points.
    expect(scores).toEqual([0, 200]);
  });

  test('fc-madness/ppd, fc-madness/fighters: pulses go on, and a fighter stays crippled', async () => {
    const played = fc.battle({
      from: 9,
      blue: { design: { weapons: [{ id: 'A', type: 'ppd', arc: 'FA' }] } },
      pulses: [{ ship: 'blue', weapon: 'A', target: 'red', fired: 1, locked: true }],
      shuttles: [{ mothership: 'red', fighter: 'gnat', hex: '3020', facing: 'B', damage: 6 }],
    });
    const { next } = await exported(played);
    expect(next.open.pulses).toMatchObject([{ profile: { type: 'ppd' }, fired: 1, isLocked: true }]);
    expect(next.open.ships['shuttle:1'].design).toBe('gnat-fighter-crippled');
  });

  test('the survivors of a game under way start with no score and nothing in flight', async () => {
    const { yard, written } = await exported(underWay().untilImpulse(11));
    written.sides[0].ships[0].lost = { lab: 1 };
    const sequel = await reread(scenarioOfSurvivors(yard, newMatch(await reread(written), { seed: 1 })));
    const { open } = yard.game.scenarios.setUp(sequel.scenario).game;
    expect(sequel.written.start).toBeUndefined();
    expect(Object.keys(open.ships)).toEqual(['blue', 'red', 'ghost', 'prize']);
    expect([open.seekers, open.links, open.ships.blue.marines]).toEqual([{}, [], { blue: 4 }]);
    expect([open.ships.blue.boxes.lab, open.ships.ghost.cloak.fade]).toEqual([3, 0]);
    expect(open.sides.map(({ id }) => yard.game.scoring.scoreOf(open, id))).toEqual([0, 0]);
  });

  test('the editors keep what is in flight, but for what hangs on a ship or a seat that is taken away', async () => {
    const { yard, written } = await exported(underWay().untilImpulse(11));
    const { suicideShuttles, ...rest } = withoutUnit(written, yard.workshop, 'prize');
    expect([suicideShuttles, rest.drones, rest.tractors]).toEqual([[], written.drones, written.tractors]);
    const team = withSeatCount(rest, yard.workshop, 0, 2);
    team.shuttles[0].seat = team.sides[0].seats[1].id;
    expect(checkScenario(yard.game, withSeatCount(team, yard.workshop, 0, 1)).problems).toBeUndefined();
  });

  test('fc-madness/victory: a side’s score takes in the damage on the board, and only further damage adds to it', async () => {
    const { game } = await yardOf('fc-madness');
    const text = EXAMPLE.replace('condition: { cloak: { fade: 2 } }', 'lost: { battery: 1 }');
    const match = newMatch(await readScenario(text, 'brace.yaml'), { seed: 1 });
    const { points } = match.open.designs['veil-cruiser'];
    const sunk = structuredClone(match.open);
    sunk.ships.umbra.status = 'destroyed';
    expect(game.scoring.scoreOf(match.open, 'concord')).toBe(40);
    expect(game.scoring.scoreOf(sunk, 'concord')).toBeCloseTo(40 + points * 0.9);
  });

  test.each([
    ['score: 40', 'score: lots', /line 9\b.*score/s],
    ['fired: 9', 'fired: 33', /line 17\b.*fired/s],
    ['speed: 0', 'condition: { cloak: { fade: 1 } }', /line 16\b.*no cloak/s],
    ['target: meridian', 'target: nobody', /line 28\b.*no ship "nobody"/s],
    ['type: plasma-s', 'type: plasma-z', /line 28\b.*type/s],
    ['flown: 9', 'contact: { shield: 1 }', /line 28\b.*not in its target’s hex/s],
    ['plasma:', 'tractors: [{ holder: umbra, captive: meridian }]\nplasma:', /line 27\b.*within 3 hexes/s],
    [
      'plasma:',
      'shuttles: [{ mothership: umbra, fighter: x, hex: 101, facing: A }]\nplasma:',
      /line 27\b.*no fighter/s,
    ],
    ['score: 40', 'out: [{ id: umbra, design: veil-cruiser, fate: sunk, hex: 101 }]', /line 9\b.*fate/s],
  ])('"%s" written as "%s" is refused with its line', async (right, wrong, message) => {
    await expect(readScenario(EXAMPLE.replace(right, wrong), 'brace.yaml')).rejects.toThrow(message);
  });
});

describe('A Call to Arms', () => {
  test('a ship that has moved is written where the turn found it, with the referee’s changes, and the file says so', async () => {
    const played = acta.duel(20, {}, {}).play({ ship: 'a', course: acta.legs([4]) });
    const { written } = await exported(played.edit({ type: 'remove', piece: 'far4' }));
    expect(written.summary).toBe(
      'The scenario begins at the start of turn 1, before the orders that were given since.',
    );
    expect(written.sides[0].ships[0].at).toEqual({ x: 20, y: 44 });
    expect(written.sides[1].ships.map(({ id }) => id)).not.toContain('far4');
  });

  function underWay() {
    const blue = { a: acta.ship(20, 20, { tractors: 1, start: { holding: 'b' } }) };
    const given = acta.scenarioOf({ blue, red: { b: acta.ship(21, 21) }, turnLimit: 6, start: { turn: 4 } });
    given.sides[0].inFlight = [{ at: { x: 5, y: 5 }, suicide: true }];
    given.sides[1].out = [{ id: 'wreck', design: 'b', fate: 'burning', at: { x: 40, y: 20 } }];
    return given;
  }

  test('acta/explosion: a burning wreck, a shuttle and a tractor beam go on, and the wreck scores once', async () => {
    const { next, scores } = await exported(new acta.Scripted(underWay()));
    const { ships, shuttles, turn } = next.open;
    expect([turn, ships.wreck.blowsUpOn, ships.a.holding]).toEqual([4, 4, 'b']);
    expect(Object.values(shuttles)).toMatchObject([{ side: 'blue', suicide: true }]);
    expect(scores).toEqual([100, 0]);
  });

  test('a tractor beam on a distant ship is refused with its line', async () => {
    const text = makeScenarioText(underWay()).replace('holding: b', 'holding: far1');
    const line = text.split('\n').findIndex((each) => each.includes('holding')) + 1;
    await expect(readScenario(text, 'held.yaml')).rejects.toThrow(new RegExp(`line ${line}\\b.*within 2″`, 's'));
  });
});

describe('Mneme', () => {
  const SALVO = { owner: 'a', target: 'b', count: 6, hex: '0515', heading: 'D', flown: 10 };
  const far = { blue: { a: mneme.ship('0505', mneme.BAY) }, red: { b: mneme.ship('0529') } };

  test('a salvo that was launched last round is still in flight', async () => {
    const { written } = await exported(mneme.battle(far).order(mneme.salvo(6)).idle());
    // A bay's salvo flies 13 hexes in its first round.
    expect(written).toMatchObject({ start: { round: 2 }, salvos: [{ ...SALVO, hex: '0518', flown: 13 }] });
  });

  test('mneme/morale: a ship that jumped away with three quarters of its frame gone is still 300 tons lost', async () => {
    const blue = { a: mneme.ship('0505', { damage: { hull: 40, structure: 20 } }), c: mneme.ship('0605') };
    // The plot, the jump, and the morale of the ship that is left.
    const played = mneme.battle({ blue, red: far.red, dice: [6, 6, 6, 6, 6, 6] });
    const { next } = await exported(played.order(mneme.act('plot-jump'), mneme.act('jump')).idle().idle());
    expect(next.open.ships.a.status).toBe('jumped');
    expect(tonsLost(next.open, next.open.ships.a)).toBe(300);
  });

  test('a lock is typed in and written out again, and a salvo at a friend is refused', async () => {
    const given = mneme.scenarioOf({ ...far, salvos: [SALVO] });
    given.sides[0].ships[0].lock = 'b';
    const { next } = await exported({ match: newMatch(await reread(given), { seed: 1 }) });
    expect(next.open.ships.a.lock).toEqual({ target: 'b' });
    await expect(reread({ ...given, salvos: [{ ...SALVO, target: 'a' }] })).rejects.toThrow(/line \d+.*no enemy ship/s);
  });
});

describe('Flashpoint', () => {
  const { aboard, aim, at, attack, END } = flashpoint;

  test('flashpoint/boarding: a tractor lock, the boarders and the crew’s losses go on', async () => {
    const played = flashpoint.battle({
      blue: { tug: at('B3', 'frigate'), boat: at('B3', 'landing-barge'), party: aboard('boat', 'elite-infantry') },
      red: { prize: at('C2', 'dreadnought', { systems: 0 }) },
    });
    played.play(aim('tractor', 'tug', 'prize'), aim('board', 'boat', 'prize'), END, END, flashpoint.KEEP);
    played.play(attack('party', 'crew:prize'), END, END);
    const { written } = await exported(played);
    const units = written.sides.flatMap((side) => side.units);
    expect(units.find(({ id }) => id === 'party').boarding).toBe('prize');
    expect(units.find(({ id }) => id === 'prize')).toMatchObject({
      towedBy: 'tug',
      crew: played.units['crew:prize'].hull,
    });
    expect(played.units['crew:prize'].hull).toBeLessThan(80);
  });

  test('flashpoint/hyperspace: a ship that jumped away with its troops still counts among the forces left', async () => {
    const played = flashpoint.battle({
      blue: { boat: at('X', 'landing-barge'), party: aboard('boat', 'elite-infantry') },
    });
    const { written } = await exported(played.play(flashpoint.jump('boat'), END, END));
    expect(written.sides[0].out).toMatchObject([{ fate: 'withdrawn' }, { fate: 'withdrawn' }]);
  });

  test('flashpoint/warheads: spent ones stay spent, and a tow from another grid is refused', async () => {
    const played = flashpoint.battle({ blue: { wing: at('B5', 'bomber') } }).play(attack('wing', 'red-flag'), END, END);
    const { written, next } = await exported(played);
    expect(next.open.units.wing.hasWarheads).toBe(false);
    written.sides[1].units[0].towedBy = 'blue-flag';
    await expect(reread(written)).rejects.toThrow(/line \d+.*a ship in its grid/s);
  });
});

test('company/take-cover: it lasts, and the side that goes second does not gain a turn', async () => {
  const played = company.battle({ blue: { squad: company.troop('A1') }, red: company.FAR });
  const { written, next } = await exported(played.play(company.order('cover', 'squad'), company.END));
  expect(written.start).toEqual({ turn: 1, side: 'red', second: true });
  expect([next.open.units.squad.tookCover, next.open.firstSide]).toEqual([true, 'blue']);
});
