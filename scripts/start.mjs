import { installWhatIsMissing, run } from './tools.mjs';

installWhatIsMissing();
run('npm run --silent build');
await import('./holotable.mjs');
