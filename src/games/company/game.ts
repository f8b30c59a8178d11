import * as z from 'zod';
import { companyChart } from '../../../machines/company/chart';
import type { Ruleset } from '../../engine/contract';
import { CATALOGUE } from '../../rules/company/catalogue';
import { edits } from '../../rules/company/edits';
import { VISIBILITY } from '../../rules/company/events';
import { violations } from '../../rules/company/invariants';
import { scenarioReader } from '../../rules/company/set-up';
import { battleSchema } from '../../rules/company/state';
import type { Company } from '../../rules/company/types';
import { concede, scoreGame } from '../../rules/company/victory';
import type { GameModule } from '../game-module';
import { progressText } from '../shared/sentences';
import { captain } from './captain';
import { cuesOf } from './cues';
import { describe } from './describe';
import { type CompanyOrders, standingOrders } from './orders';
import { refereeTools } from './referee';
import { sceneOf } from './scene';

const ruleset: Ruleset<Company> = {
  id: 'company',
  catalogue: CATALOGUE,
  chart: companyChart,
  format: { open: battleSchema, secrets: z.null(), upgrades: [] },
  visibility: VISIBILITY,
  edits,
  concede,
  stop: (referee) => scoreGame(referee, 'stopped'),
  violations,
  disguise: () => null,
};

export const game: GameModule<Company, CompanyOrders> = {
  ruleset,
  scenarios: scenarioReader,
  orders: standingOrders,
  referee: refereeTools,
  captain,
  describe,
  scene: sceneOf,
  cues: cuesOf,
  together: (event) => (event.type === 'moved' && event.how === 'set-down' ? event.how : undefined),
  progress: ({ turn, turnLimit }) => progressText('Turn', turn, turnLimit),
};
