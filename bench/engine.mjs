import { runInNode } from './in-node.mjs';

await runInNode('engine');
