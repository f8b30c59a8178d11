import { cruise } from 'dependency-cruiser';

/** Each folder may import only those before it. */
const LAYERS = [
  ...['support', 'engine', 'geometry', 'scene', 'rules/shared', 'admiral', 'rules'].map((folder) => `src/${folder}`),
  'machines',
  ...['kit', 'games', 'render', 'files', 'lessons', 'simulation', 'remote', 'app', 'server', 'cli'].map(
    (folder) => `src/${folder}`,
  ),
];
const GAME = '(?:src/rules|src/games|machines)/(?!shared/|table/)';
const BROWSER = '^src/(app|render|kit/ui|games/[^/]+/ui)/';

const never = (name, from, to) => ({ name, severity: 'error', from, to });
const within = (folder) => `^${folder}/${folder === 'src/rules' ? '(?!shared/)' : ''}`;

const forbidden = [
  ...LAYERS.slice(0, -1).map((folder, index) =>
    never('imports run one way', { path: within(folder) }, { path: LAYERS.slice(index + 1).map(within) }),
  ),
  never('a game imports no other', { path: `^${GAME}([^/]+)/` }, { path: `^${GAME}[^/]+/`, pathNot: `^${GAME}$1/` }),
  never(
    'only the registry and the command line know a game by name',
    { pathNot: [`^${GAME}[^/]+/`, '^src/games/registry', '^src/cli/'] },
    { path: `^${GAME}[^/]+/` },
  ),
  never(
    'the renderer knows scenes only',
    { path: '^src/render/' },
    { path: '^(machines|src/(engine|rules|kit|games))/' },
  ),
  never(
    'headless code needs no browser',
    { path: '^(src|machines)/', pathNot: BROWSER },
    { path: [BROWSER, 'node_modules/(@types/)?(react|pixi)'] },
  ),
  never('every import must be found', {}, { couldNotResolve: true, pathNot: '\\?' }),
];

const { output } = await cruise(['src', 'machines'], {
  validate: true,
  ruleSet: { forbidden },
  doNotFollow: 'node_modules',
  tsPreCompilationDeps: true,
  enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
});
const { violations, totalCruised } = output.summary;
for (const { rule, from, to } of violations) console.error(`${from} imports ${to}, but ${rule.name}.`);
console.log(`Imports: ${totalCruised} modules, ${violations.length} violations.`);

// With a TypeScript that it cannot read, the cruiser finds no modules and so no violations.
const readTypeScript = output.modules.some(
  ({ source, dependencies }) => source.endsWith('.ts') && dependencies.length > 0,
);
if (violations.length > 0 || !readTypeScript) process.exitCode = 1;
