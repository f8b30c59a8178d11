import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';
import { parse } from 'yaml';

const PARTS: Record<string, (content: Record<string, unknown>) => unknown> = {
  data: (content) => content,
  heading: ({ id, ruleset, title, summary = '' }) => ({ id, ruleset, title, summary }),
};

/** Imports `x.yaml?data`, or just a scenario's `?heading`, already parsed, so that a game loads no YAML parser. */
export function parsedYaml(): Plugin {
  return {
    name: 'holotable-parsed-yaml',
    async load(module) {
      const [, path, query = ''] = /^(.*\.yaml)\?(\w+)$/.exec(module) ?? [];
      const part = PARTS[query];
      if (!path || !part) return undefined;
      this.addWatchFile(path);
      return `export default ${JSON.stringify(part(parse(await readFile(path, 'utf8'))))};`;
    },
  };
}
