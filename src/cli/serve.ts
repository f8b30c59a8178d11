import { once } from 'node:events';
import { accessSync, constants, existsSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import envPaths from 'env-paths';
import open from 'open';
import { urlsOf } from '#server/addresses';
import { createAppServer } from '#server/app-server';
import { makeDataFolder } from '#server/data-folder';
import { Relay } from '#server/relay';
import { messageOf } from '#support/words';
import { wholeNumber } from './arguments';
import { inPackage } from './sources';

/** Fixed, because a browser keeps saved games by port. */
const DEFAULT_PORT = 4632;

interface ServeOptions {
  port: number;
  host: string;
  open: boolean;
  data: string | false;
  phonesHost?: string;
  phonesPort?: number;
}

/** The app can do without one, and its start page then says so. */
function usableFolder(folder: string): string | undefined {
  try {
    makeDataFolder(folder);
    accessSync(folder, constants.W_OK);
    return folder;
  } catch (error) {
    console.error(
      `holotable: games will be kept in the browser alone, since ${folder} cannot be used: ${messageOf(error)}`,
    );
    return undefined;
  }
}

async function serve(options: ServeOptions): Promise<void> {
  const { port, host } = options;
  const app = inPackage('dist/app');
  if (!existsSync(app)) throw new Error('The app has not been built. Run "npm run build" first.');

  if (options.data === '') throw new Error('The data folder’s name is empty.');
  const data = options.data === false ? undefined : usableFolder(resolve(options.data));
  const server = createAppServer(app, data);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE')
      throw new Error(`Cannot serve on ${host}: ${messageOf(error)}`);
    throw new Error(`Port ${port} is busy. Holotable may be running already; otherwise choose another with --port.`);
  }
  const { port: ownPort } = server.address() as AddressInfo;
  new Relay(server, createAppServer(app, undefined), {
    host: options.phonesHost,
    port: options.phonesPort ?? ownPort + 1,
  });
  const [address = '', ...others] = urlsOf(host, ownPort);
  const lines = [`Holotable is at ${address}`, ...others.map((other) => `Other computers can try ${other}`)];
  console.log([...lines, ...(data ? [`Games and the workshop are also kept in ${data}`] : [])].join('\n'));
  if (options.open) await open(address).catch(() => console.error('Open that address in a browser.'));
}

export const serveCommand = new Command('serve')
  .description('serve the app and open it')
  .option('--port <N>', 'the port; saved games belong to it', wholeNumber(0, 65535), DEFAULT_PORT)
  .option('--host <H>', 'the address to listen on', '127.0.0.1')
  .addOption(
    new Option('--data <DIR>', 'the folder that keeps a copy of games and the workshop')
      .env('HOLOTABLE_DATA')
      .default(envPaths('holotable', { suffix: '' }).data),
  )
  .option('--no-data', 'keep them in the browser alone')
  .option('--phones-host <H>', 'where phones reach the table once invited; by default the local network')
  .option('--phones-port <N>', 'their port; by default the next one up', wholeNumber(0, 65535))
  .option('--no-open', 'do not open a browser')
  .allowExcessArguments()
  .action((options: ServeOptions, { args: [stray] }: Command) => {
    // As the default command, this one also gets every mistyped command.
    if (stray) throw new Error(`There is no command "${stray}". See "holotable --help".`);
    return serve(options);
  });
