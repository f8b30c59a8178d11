import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin, Rolldown } from 'vite';

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

const MANIFEST = {
  name: 'Holotable',
  description: JSON.parse(read('package.json')).description,
  start_url: './',
  display: 'standalone',
  background_color: '#040812',
  theme_color: '#0b1424',
  icons: [{ src: 'icon.svg', type: 'image/svg+xml', sizes: 'any' }],
};

/** Makes the built app installable, and gives it a service worker that keeps every file of this build. */
export function offline(): Plugin {
  return {
    name: 'holotable-offline',
    apply: (_config, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
    enforce: 'post',
    transformIndexHtml: () => [{ tag: 'link', attrs: { rel: 'manifest', href: 'manifest.json' }, injectTo: 'head' }],
    generateBundle(_options, bundle) {
      const extras = { 'manifest.json': JSON.stringify(MANIFEST), 'icon.svg': read('assets/icon.svg') };
      const files = ['./', ...Object.keys(bundle), ...Object.keys(extras)];
      // All other names carry a hash of their content.
      const unhashed = [(bundle['index.html'] as Rolldown.OutputAsset).source, extras];
      const build = createHash('sha256')
        .update(JSON.stringify([files, unhashed]))
        .digest('hex')
        .slice(0, 12);
      const worker = `const BUILD = '${build}';\nconst FILES = ${JSON.stringify(files)};\n${read('src/app/offline/service-worker.js')}`;
      for (const [fileName, source] of Object.entries({ ...extras, 'service-worker.js': worker })) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
