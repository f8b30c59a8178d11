import { readdirSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';

const GAMES = readdirSync(new URL('../src/rules', import.meta.url)).filter((folder) => folder !== 'shared');

/** These register PixiJS's events, text, sprite sheets, video and masks. The map uses none of them. */
const UNUSED_EXTENSIONS = /pixi\.js\/lib\/(index|spritesheet\/init|rendering\/init)\.mjs$/;

const group = (name: string, pattern: string): Rolldown.CodeSplittingGroup => ({
  name,
  test: (module) => new RegExp(pattern).test(module.replaceAll('\\', '/')),
});

/** A group takes along whatever it imports that no earlier group has, so all that games share must come before them. */
const groups: Rolldown.CodeSplittingGroup[] = [
  { name: 'start', tags: ['$initial'] },
  group('engine', '/src/(support|engine|geometry|scene|rules/shared)/|/src/kit/[^/]+$'),
  ...GAMES.map((game) => group(game, `/src/games/${game}/game.ts$`)),
  group('kit', '/src/kit/ui/|/lucide-react/.*/icons/'),
  ...GAMES.map((game) => group(`${game}-ui`, `/src/games/${game}/ui/index.tsx$`)),
  group('saves', '/src/app/storage/open-game.ts$|/src/app/start/quick-start.tsx$'),
  group('map', '/src/app/map/use-stage.ts$'),
  group('seat', '/src/app/seat/'),
  group('table', '/src/app/table/table-page.tsx$'),
];

/** Makes one file of what always loads together, which compresses far better than a hundred small ones. */
export function chunks(): Plugin {
  return {
    name: 'holotable-chunks',
    apply: (_config, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
    transform: { filter: { id: UNUSED_EXTENSIONS }, handler: () => ({ moduleSideEffects: false }) },
  };
}
