import { auditEveryScenario } from './every-scenario';

// On this seed the audit's referee edits the game.
auditEveryScenario(3);
