import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Command } from 'commander';
import open from 'open';
import sirv from 'sirv';
import { messageOf } from '../engine/words';
import { wholeNumber } from './arguments';
import { inPackage } from './sources';

/** Fixed, because a browser keeps saved games by port. */
const DEFAULT_PORT = 4632;

/** Data images are the after-action picture on its way to a PNG. The hash is of the one style that React Aria adds. */
const POLICY = [
  "default-src 'self'",
  "img-src 'self' data:",
  "style-src 'self' 'sha256-38RhXrc7EdReTKsOm23ZPOCUgniTUUcjky8QOOrQx6o='",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = {
  'Content-Security-Policy': POLICY,
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
};

interface ServeOptions {
  port: number;
  host: string;
  open: boolean;
}

async function serve(options: ServeOptions): Promise<void> {
  const { port, host } = options;
  const app = inPackage('dist/app');
  if (!existsSync(app)) throw new Error('The app has not been built. Run "npm run build" first.');

  // sirv lists the app's files now, and later answers from that list alone.
  const serveFile = sirv(app, { etag: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    serveFile(request, response);
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE')
      throw new Error(`Cannot serve on ${host}: ${messageOf(error)}`);
    throw new Error(`Port ${port} is busy. Holotable may be running already; otherwise choose another with --port.`);
  }
  const address = `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
  console.log(`Holotable is at ${address}`);
  if (options.open) await open(address).catch(() => console.error('Open that address in a browser.'));
}

export const serveCommand = new Command('serve')
  .description('serve the app and open it')
  .option('--port <N>', 'the port; saved games belong to it', wholeNumber(0, 65535), DEFAULT_PORT)
  .option('--host <H>', 'the address to listen on', '127.0.0.1')
  .option('--no-open', 'do not open a browser')
  .allowExcessArguments()
  .action((options: ServeOptions, { args: [stray] }: Command) => {
    // As the default command, this one also gets every mistyped command.
    if (stray) throw new Error(`There is no command "${stray}". See "holotable --help".`);
    return serve(options);
  });
