import type { IncomingMessage } from 'node:http';

const LOOPBACK_ADDRESS = /^(::1|(::ffff:)?127(\.\d+){3})$/;
const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/;

/**
 * Whether a request comes from the app itself, open on this computer. The Host check stops a site whose name has been
 * pointed at loopback; the others stop any other page, and an address typed by hand.
 */
export function isFromOwnPage({ socket, method, headers }: IncomingMessage): boolean {
  const { host = '', origin, 'sec-fetch-site': site = 'same-origin' } = headers;
  // A browser sends no Origin when a page reads from its own.
  const isOwnOrigin = origin === undefined ? method === 'GET' && !headers.upgrade : origin === `http://${host}`;
  return (
    LOOPBACK_ADDRESS.test(socket.remoteAddress ?? '') &&
    LOOPBACK_HOST.test(host) &&
    isOwnOrigin &&
    site === 'same-origin'
  );
}
