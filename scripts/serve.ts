import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Site {
  origin: string;
  /** Serves the page from now on, and gives its address. */
  add(path: string, html: string | Uint8Array, headers?: Record<string, string>): string;
  close(): void;
}

/** A web site on a free loopback port. */
export async function serve(): Promise<Site> {
  const pages = new Map<string, { html: string | Uint8Array; headers?: Record<string, string> }>();
  const server = createServer((request, response) => {
    const page = pages.get(request.url?.split('?')[0] ?? '');
    response.writeHead(page ? 200 : 404, { 'content-type': 'text/html; charset=utf-8', ...page?.headers });
    response.end(page?.html);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    add(path, html, headers) {
      pages.set(path, { html, headers });
      return origin + path;
    },
    close: () => server.close().closeAllConnections(),
  };
}
