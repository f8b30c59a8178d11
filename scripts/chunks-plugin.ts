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
].map((path) => SOURCE + path);

/** A chunk takes along whatever it imports that no earlier one has, so all that games share must come before them. */
const CHUNKS: [name: string, pattern: string][] = [
  ['engine', '/src/(support|engine|geometry|scene|rules/shared)/|/src/kit/[^/]+$'],
  ...GAMES.map((game): [string, string] => [game, `/src/games/${game}/game.ts$`]),
  ['kit', '/src/kit/ui/|/lucide-react/.*/icons/'],
  ...GAMES.map((game): [string, string] => [`${game}-ui`, `/src/games/${game}/ui/index.tsx$`]),
  ['saves', '/src/app/start/quick-start.tsx$'],
  ['map', '/src/app/map/use-stage.ts$'],
  ['seat', '/src/app/seat/'],
  ['table', '/src/app/table/table-page.tsx$'],
];

/** Makes a few files of what playing needs, which compress far better than a hundred small ones. The rest loads on demand. */
export function chunks(): Plugin {
  const neededToPlay = new Set<string>();
  const groups: Rolldown.CodeSplittingGroup[] = [
    { name: 'start', tags: ['$initial'] },
    ...CHUNKS.map(([name, pattern]) => ({
      name,
      test: (module: string) => neededToPlay.has(module) && new RegExp(pattern).test(normalizePath(module)),
    })),
  ];
  return {
    name: 'holotable-chunks',
    apply: (_config, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
    transform: { filter: { id: UNUSED_EXTENSIONS }, handler: () => ({ moduleSideEffects: false }) },
    buildEnd() {
      for (const module of this.getModuleIds()) if (ENTRIES.includes(normalizePath(module))) neededToPlay.add(module);
      // The loop goes on to what it adds.
      for (const module of neededToPlay)
        for (const imported of this.getModuleInfo(module)?.importedIds ?? []) neededToPlay.add(imported);
    },
  };
}
