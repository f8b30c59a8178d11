import type { GameModule } from '#kit/game-module';
import type { Teaching } from '#kit/teaching';
import { entryOf } from '#support/lookup';

interface Registration {
  title: string;
  /** The one to offer a newcomer. */
  firstScenario: string;
  /** Each game loads on demand. */
  load(): Promise<{ game: unknown }>;
}

const GAMES: Record<string, Registration> = {
  'fc-madness': { title: 'FC Madness', firstScenario: 'fc-duel', load: () => import('#games/fc-madness/game') },
  company: {
    title: 'SciFi Company Action',
    firstScenario: 'company-objectives',
    load: () => import('#games/company/game'),
  },
  acta: { title: 'A Call to Arms: Star Fleet', firstScenario: 'acta-patrol', load: () => import('#games/acta/game') },
  mneme: { title: 'Mneme space combat', firstScenario: 'mneme-duel', load: () => import('#games/mneme/game') },
  flashpoint: { title: 'Flashpoint', firstScenario: 'flashpoint-picket', load: () => import('#games/flashpoint/game') },
};

export const RULESET_IDS = Object.keys(GAMES);

export const FIRST_SCENARIOS = Object.values(GAMES).map(({ firstScenario }) => firstScenario);

export function titleOfRuleset(id: string): string {
  return entryOf(GAMES, id)?.title ?? id;
}

export function refuseUnknownRuleset(id: string): never {
  throw new Error(`There is no ruleset "${id}". Choose from: ${RULESET_IDS.join(', ')}.`);
}

export async function loadGame(id: string): Promise<GameModule> {
  const registration = entryOf(GAMES, id) ?? refuseUnknownRuleset(id);
  return (await registration.load()).game as GameModule;
}

const NONE: Teaching = { tables: () => [], working: () => undefined };
const TEACHINGS = import.meta.glob<Teaching>('./*/teaching.ts', { import: 'teaching' });

export async function loadTeaching(ruleset: string): Promise<Teaching> {
  return (await entryOf(TEACHINGS, `./${ruleset}/teaching.ts`)?.()) ?? NONE;
}
