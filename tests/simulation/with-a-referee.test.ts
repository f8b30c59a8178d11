import { auditEveryScenario } from './every-scenario';

// The seed picks the audit's variant: in the fourth of every four, a referee edits the game.
auditEveryScenario(3);
