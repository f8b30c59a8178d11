import type { Captain } from '#engine/captain';
import type { Briefing } from '#engine/counsel';
import { loadShipped } from '#files/load-shipped';
import { loadAdmiral } from '#games/load-admiral';
import { playOut } from '#simulation/play-out';
import { sequence, sum } from '#support/lists';
import { SCRIPTS } from './scripts';

/** The plans were tuned on lower seeds, and not at all on `acta-ambush`. The last scenario is a mission. */
const FIRST_SEED = 50_001;
const SCENARIOS = [
  'fc-duel',
  'fc-plasma',
  'acta-patrol',
  'company-objectives',
  'mneme-duel',
  'flashpoint-picket',
  'acta-ambush',
  'acta-blockade',
];

/** In CPU seconds, which a busy machine hardly changes. */
function timed<Value>(work: () => Value): [Value, number] {
  const started = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(started);
  return [value, (user + system) / 1e6];
}

/** Each seed is played twice, with the admiral on either side. */
async function figuresOf(id: string, games: number, script?: Captain) {
  const loaded = await loadShipped(id);
  const admiral = await loadAdmiral(loaded.scenario.ruleset);
  const opposed = script ? { ...loaded, game: { ...loaded.game, captain: script } } : loaded;
  const thoughts: number[] = [];
  const counsel = (briefing: Briefing) => {
    const [given, seconds] = timed(() => admiral.counsel(briefing));
    thoughts.push(seconds);
    return given;
  };
  const played = sequence(games).map((game) => {
    const [seed, side] = [FIRST_SEED + (game >> 1), game % 2];
    const players = side === 0 ? (['admiral', 'captain'] as const) : (['captain', 'admiral'] as const);
    const [{ match, fault }, seconds] = timed(() => playOut(opposed, { seed, players, audit: false }, { counsel }));
    if (fault || !match) throw fault;
    const winner = match.result?.winner;
    const hasWon = winner ? winner === match.open.sides[side]?.id : undefined;
    return { side, hasWon, seconds, slowest: Math.max(...thoughts.splice(0)) };
  });
  const count = (side: number, hasWon: boolean) =>
    played.filter((game) => game.side === side && game.hasWon === hasWon).length;
  // In the first game, the compiler's threads add their time to the admiral's.
  const [cold, ...warm] = played.map(({ slowest }) => slowest);
  const times = played.map(({ seconds }) => seconds);
  return [
    `won to lost ${[0, 1].map((side) => `${count(side, true)}:${count(side, false)}`).join(' and ')}`,
    `slowest decision ${Math.max(...warm).toFixed(2)} s (≤ 1), ${cold?.toFixed(2)} s in the first game`,
    `mean game ${(sum(times) / games).toFixed(1)} s, longest ${Math.max(...times).toFixed(1)} s (≤ 15)`,
  ].join('; ');
}

const [games = '100', only = ''] = process.argv.slice(2);
for (const id of SCENARIOS.filter((each) => each.startsWith(only))) console.log(id, await figuresOf(id, Number(games)));
for (const [name, script] of Object.entries(SCRIPTS).filter(([name]) => `script ${name}`.startsWith(only)))
  console.log(`fc-duel against ${name}`, await figuresOf('fc-duel', Number(games), script as Captain));
