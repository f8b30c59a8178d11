import { auditEveryScenario } from './every-scenario';

// On this seed the audit gives one seat real dice.
auditEveryScenario(2);
