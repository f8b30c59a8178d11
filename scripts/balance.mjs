import { holotable, installWhatIsMissing, run } from './tools.mjs';

const [games = '100', only = ''] = process.argv.slice(2);

installWhatIsMissing();
run('npx vite build --ssr --logLevel warn');

for (const { id } of holotable('scenarios').filter((scenario) => scenario.id.startsWith(only))) {
  const { wins, draws } = holotable('simulate', id, '--games', games, '--players', 'captain');
  console.log(`${id.padEnd(24)}wins ${wins.join(' : ')}, drawn ${draws}`);
}
