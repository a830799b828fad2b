import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface StaticServer {
  url: string;
  close(): void;
}

/** Serves `directory` on a free loopback port, adding `headers` to every response. */
export async function serveDirectory(
  directory: string,
  headers: Record<string, string> = {},
): Promise<StaticServer> {
  const serveFile = sirv(directory, { dev: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    serveFile(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close() {
      server.close().closeAllConnections();
    },
  };
}
