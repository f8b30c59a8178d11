import { auditEveryScenario } from './every-scenario';

// The seed picks the audit's variant: in the third of every four, one seat has real dice.
auditEveryScenario(2);
