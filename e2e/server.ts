import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from './table';

/** `holotable serve` on loopback, with a scratch data folder of its own. */
class Server {
  data = mkdtempSync(join(tmpdir(), 'holotable-'));
  port = 0;
  /** Set it from a seat's link before a restart, so that the phones find the table again. */
  phonesPort = 0;

  async start() {
    const options = [
      '--no-open',
      '--port',
      this.port,
      '--data',
      this.data,
      '--phones-host',
      '127.0.0.1',
      '--phones-port',
      this.phonesPort,
    ];
    this.process = spawn(process.execPath, ['scripts/holotable.mjs', 'serve', ...options]);
    [this.url, this.port] = String(await once(this.process.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:(\d+)\//);
  }

  async stop() {
    if (this.process.kill()) await once(this.process, 'exit');
  }
}

export const test = base.extend({
  server: async ({ browserName: _ }, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.stop();
    rmSync(server.data, { recursive: true });
  },
  baseURL: ({ server }, use) => use(server.url),
});
