import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin, type Rolldown } from 'vite';

const SOURCE = normalizePath(fileURLToPath(new URL('../src/', import.meta.url)));
const GAMES = readdirSync(`${SOURCE}rules`).filter((folder) => folder !== 'shared');

/** These register PixiJS's events, text, sprite sheets, video and masks. The map uses none of them. */
const UNUSED_EXTENSIONS = /pixi\.js\/lib\/(index|spritesheet\/init|rendering\/init)\.mjs$/;

/** Where playing a game starts. */
const ENTRIES = [
  'app/start/quick-start.tsx',
  'app/table/table-page.tsx',
  ...GAMES.flatMap((game) => [`games/${game}/game.ts`, `games/${game}/ui/index.tsx`]),
];

/** These files of `src`, and all that they import at once. */
function neededBy(build: Rolldown.PluginContext, paths: readonly string[]): Set<string> {
  const files = paths.map((path) => SOURCE + path);
  const needed = new Set([...build.getModuleIds()].filter((module) => files.includes(normalizePath(module))));
  // The loop goes on to what it adds.
  for (const module of needed)
    for (const imported of build.getModuleInfo(module)?.importedIds ?? []) needed.add(imported);
  return needed;
}

/** Makes a few files of what playing needs, which compress far better than a hundred small ones. The rest loads on demand. */
export function chunks(): Plugin {
  let [toPlay, onPhones] = [new Set<string>(), new Set<string>()];
  const chunk = (name: string, pattern: string) => ({
    name,
    test: (module: string) => toPlay.has(module) && new RegExp(pattern).test(normalizePath(module)),
  });
  // A chunk takes along whatever it imports that no earlier one has, so all that games share must come before them.
  const groups: Rolldown.CodeSplittingGroup[] = [
    { name: 'start', tags: ['$initial'] },
    chunk('engine', '/src/(support|engine|geometry|scene|rules/shared)/|/src/kit/[^/]+$'),
    ...GAMES.map((game) => chunk(game, `/src/games/${game}/game.ts$`)),
    chunk('kit', '/src/kit/ui/|/lucide-react/.*/icons/'),
    ...GAMES.map((game) => chunk(`${game}-ui`, `/src/games/${game}/ui/index.tsx$`)),
    chunk('map', '/src/app/map/use-stage.ts$'),
    { name: 'seat', test: (module) => toPlay.has(module) && onPhones.has(module) && !module.includes('node_modules') },
    chunk('saves', '/src/app/start/quick-start.tsx$'),
    chunk('table', '/src/app/table/table-page.tsx$'),
  ];
  return {
    name: 'holotable-chunks',
    apply: (_config, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
    transform: { filter: { id: UNUSED_EXTENSIONS }, handler: () => ({ moduleSideEffects: false }) },
    buildEnd() {
      [toPlay, onPhones] = [neededBy(this, ENTRIES), neededBy(this, ['app/phone/phone-page.tsx'])];
    },
  };
}
