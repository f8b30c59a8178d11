import { createServer, type Server, type ServerResponse } from 'node:http';
import serveStatic from 'serve-static';
import { DATA_ROUTE } from '#files/data-folder';
import { messageOf } from '#support/words';
import { answerForData } from './data-folder';
import { HttpError } from './http-error';

/**
 * Data images are the after-action picture on its way to a PNG. The hash is of the one style that React Aria adds.
 * The workbook libraries pack and unpack large sheets in workers that they make.
 */
const POLICY = [
  "default-src 'self'",
  "img-src 'self' data:",
  "style-src 'self' 'sha256-38RhXrc7EdReTKsOm23ZPOCUgniTUUcjky8QOOrQx6o='",
  "worker-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = {
  'Content-Security-Policy': POLICY,
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'same-origin',
};

function reply(response: ServerResponse, status: number, body: string | Buffer): void {
  if (response.headersSent) return void response.destroy();
  // The file server may have begun to describe a file.
  for (const name of ['Content-Length', 'ETag', 'Last-Modified']) response.removeHeader(name);
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' }).end(body);
}

/** Serves the built app from one folder and, if it is given one, keeps games and the workshop in another. */
export function createAppServer(app: string, data: string | undefined): Server {
  const serveFile = serveStatic(app, { acceptRanges: false, redirect: false });
  return createServer((request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    const { url = '' } = request;
    if (data === undefined || !url.startsWith(DATA_ROUTE)) {
      return serveFile(request, response, () => reply(response, 404, 'There is no such file.'));
    }
    answerForData(data, url.slice(DATA_ROUTE.length), request).then(
      (body) => reply(response, 200, body),
      (error) => reply(response, error instanceof HttpError ? error.status : 500, messageOf(error)),
    );
  });
}
