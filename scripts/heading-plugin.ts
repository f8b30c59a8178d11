import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';
import { parse } from 'yaml';

const QUERY = '?heading';

/** Imports just what names a scenario, so that the start page needs neither the files nor a YAML parser. */
export function scenarioHeadings(): Plugin {
  return {
    name: 'holotable-scenario-headings',
    async load(module) {
      if (!module.endsWith(QUERY)) return undefined;
      const { id, ruleset, title, summary = '' } = parse(await readFile(module.slice(0, -QUERY.length), 'utf8'));
      return `export default ${JSON.stringify({ id, ruleset, title, summary })};`;
    },
  };
}
