import { holotable, installWhatIsMissing, run } from './tools.mjs';

const [games = '100', only = ''] = process.argv.slice(2);

installWhatIsMissing();
run('npx vite build --ssr --logLevel warn');

const scenarios = holotable('scenarios');
const isFirst = ({ id, ruleset }) => scenarios.find((scenario) => scenario.ruleset === ruleset).id === id;
for (const scenario of scenarios.filter(({ id }) => id.startsWith(only))) {
  for (const players of ['captain', ...(isFirst(scenario) ? ['captain,random', 'random,captain'] : [])]) {
    const { wins, draws } = holotable('simulate', scenario.id, '--games', games, '--players', players);
    console.log(`${scenario.id.padEnd(24)}${players.padEnd(16)}wins ${wins.join(' : ')}, drawn ${draws}`);
  }
}
