import { type Plugin, runnerImport } from 'vite';
import { parsedYaml } from './yaml-plugin.ts';

const QUERY = '?built';
const PICTURE = /"<svg(?:[^"\\]|\\.)*"/g;

/** Imports `x?built` as plain data, by running `x` during the build. Each SVG in that becomes a file's address. */
export function builtData(): Plugin {
  return {
    name: 'holotable-built-data',
    async load(id) {
      if (!id.endsWith(QUERY)) return undefined;
      const { module } = await runnerImport<{ default: unknown }>(id.slice(0, -QUERY.length), {
        plugins: [parsedYaml()],
      });
      const addressOf = (source: string) =>
        this.environment.mode === 'build'
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: 'picture.svg', source })}`
          : JSON.stringify(`data:image/svg+xml,${encodeURIComponent(source)}`);
      const data = JSON.stringify(module.default);
      return `export default ${data.replace(PICTURE, (quoted) => addressOf(JSON.parse(quoted)))};`;
    },
  };
}
