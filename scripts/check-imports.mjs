import { cruise } from 'dependency-cruiser';

const FOUNDATION = '^src/(engine|geometry|scene)/';
const GAME_UI = '^src/games/[^/]+/ui/';
const HEADLESS = '^(machines|src/(engine|geometry|scene|rules|games|files|lessons|simulation|server|cli))/';
const OURS = '^(src|machines)/';

/** Within the project, `from` may import only what `allowed` names. `$1` is what `from` captured. */
const only = (name, from, allowed) => ({ name, severity: 'error', from, to: { path: OURS, pathNot: allowed } });

const forbidden = [
  only('the foundation knows no game', { path: FOUNDATION }, [FOUNDATION]),
  only('rules stand on the foundation alone', { path: '^src/rules/([^/]+)/' }, [FOUNDATION, '^src/rules/$1/']),
  only('a statechart uses only its own rules', { path: '^machines/([^/]+)/' }, [
    FOUNDATION,
    '^(src/rules|machines)/$1/',
  ]),
  only('a game imports no other game', { path: '^src/games/([^/]+)/' }, [
    FOUNDATION,
    '^(src/rules|src/games|machines)/$1/',
    '^src/games/(shared/|game-module|referee-tools|teaching|workshop)',
    '^src/ui/(parts/|storage/preferences)',
  ]),
  only('the renderer knows scenes only', { path: '^src/render/' }, [
    '^src/(render|scene|geometry)/',
    '^src/engine/(choosing|lists|lookup)',
  ]),
  only('the parts of panels know no game', { path: '^src/ui/parts/' }, [
    FOUNDATION,
    '^src/ui/parts/',
    '^src/games/teaching',
  ]),
  {
    name: 'the shell reaches games only through the registry',
    severity: 'error',
    from: { path: '^src/(ui|files|lessons|simulation)/' },
    to: { path: '^(src/rules|src/games/[^/]+|machines/(?!table)[^/]+)/' },
  },
  {
    name: 'headless code needs no browser',
    severity: 'error',
    from: { path: HEADLESS, pathNot: GAME_UI },
    to: { path: ['^src/(ui|render)/', GAME_UI, 'node_modules/(@types/)?(react|pixi)'] },
  },
];

const { output } = await cruise(['src', 'machines'], {
  validate: true,
  ruleSet: { forbidden },
  doNotFollow: 'node_modules',
  tsPreCompilationDeps: true,
});
const { violations, totalCruised } = output.summary;
for (const { rule, from, to } of violations) console.error(`${from} imports ${to}, but ${rule.name}.`);
console.log(`Imports: ${totalCruised} modules, ${violations.length} violations.`);

// With a TypeScript that it cannot read, the cruiser finds no modules and so no violations.
const readTypeScript = output.modules.some(
  ({ source, dependencies }) => source.endsWith('.ts') && dependencies.length > 0,
);
if (violations.length > 0 || !readTypeScript) process.exitCode = 1;
