import { config } from 'zod';

// The page's content security policy forbids `eval`, which zod tries as soon as any schema is made.
config({ jitless: true });
