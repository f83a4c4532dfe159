// The studio's files for anyone on this machine, and the folder's for whoever has the token.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { messageOf } from '../../../engine/wording';
import { FOLDER_META, type FolderAnswer, type Since } from '../../folder-protocol';
import { PathError, withPath } from '../files';
import { versionOf } from './disk';
import { Folder } from './folder';
import { hasToken, isFromOwnPage } from './guard';
import type { PluginChoice } from './plugins';
import { readChange } from './read-change';
import type { Site } from './site';

export interface ServerOptions extends PluginChoice {
  folder: string;
  site: Site;
  /** The first that is free is taken. 0 is any. */
  ports: readonly number[];
}

export interface StudioServer {
  /** With the token in it. */
  url: string;
  folder: Folder;
  close(): Promise<void>;
}

/** How long a request for news is held when there is none. */
const HOLD_MS = 25_000;

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "frame-ancestors 'self'",
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

/** An asset has its hash in its name. With its copy, the browser keeps its compiled code too. */
const FOR_GOOD = { 'Cache-Control': 'max-age=31536000, immutable' };

function send(
  response: ServerResponse,
  status: number,
  body: string | Uint8Array,
  type?: string,
  more?: object,
): void {
  response
    .writeHead(status, { ...HEADERS, 'Content-Type': type ?? 'text/plain; charset=utf-8', ...more })
    .end(body);
}

const sendAnswer = (response: ServerResponse, answer: FolderAnswer): void =>
  send(response, answer.refusal ? 409 : 200, JSON.stringify(answer), 'application/json');

/** Answers at once if the page is behind, and otherwise at the next change. */
function sendNews(response: ServerResponse, folder: Folder, since: Since): void {
  const { run, revision } = folder.state(since);
  if (run !== since.run || revision !== since.revision)
    return sendAnswer(response, { state: folder.state(since) });
  const answer = (): void => {
    stop();
    sendAnswer(response, { state: folder.state(since) });
  };
  const [timer, stopListening] = [setTimeout(answer, HOLD_MS), folder.onChange(answer)];
  function stop(): void {
    clearTimeout(timer);
    stopListening();
  }
  response.on('close', stop);
}

async function listen(server: Server, [port, ...others]: readonly number[]): Promise<number> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (cause) {
    if (others.length > 0) return listen(server, others);
    const isTaken = (cause as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const reason = isTaken ? 'another program has it' : messageOf(cause);
    throw new PathError(`Cannot listen on port ${port}: ${reason}. Choose another with --port.`, { cause });
  }
}

/** Throws a PathError if the folder cannot be read, or no port can be had. */
export async function startServer({
  folder: path,
  site,
  ports,
  ...choice
}: ServerOptions): Promise<StudioServer> {
  const root = withPath('read', path, () => realpathSync.native(path));
  const folder = new Folder(root, choice);
  const token = randomBytes(24).toString('base64url');
  const meta = `<meta name="${FOLDER_META}" content="${versionOf(root).slice(0, 16)}" />`;

  async function serveFolder(
    request: IncomingMessage,
    response: ServerResponse,
    query: URLSearchParams,
  ): Promise<void> {
    if (!hasToken(request, token)) return send(response, 401, 'Open the address that the command printed.');
    const since = { run: query.get('run') ?? '', revision: Number(query.get('revision')) || 0 };
    if (request.method === 'GET') return sendNews(response, folder, since);
    if (request.method !== 'POST') return send(response, 405, 'Use GET or POST.');
    const change = await readChange(request);
    if (!change) return send(response, 400, 'It is too large to save, or is not a change to the folder.');
    sendAnswer(response, { ...(await folder.change(change)), state: folder.state(since) });
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isFromOwnPage(request)) return send(response, 403, 'Only the studio’s own page is answered.');
    if (!request.url?.startsWith('/')) return send(response, 400, 'Ask for a path.');
    const address = new URL(`http://${request.headers.host}${request.url}`);
    if (address.pathname === '/folder') return serveFolder(request, response, address.searchParams);
    const file = request.method === 'GET' || request.method === 'HEAD' ? await site(address) : undefined;
    if (!file) return send(response, 404, 'There is no such page.');
    const isStudio = address.pathname === '/' || address.pathname === '/index.html';
    const body = isStudio ? Buffer.from(file.body).toString().replace('<head>', `<head>${meta}`) : file.body;
    send(response, 200, body, file.type, address.pathname.startsWith('/assets/') ? FOR_GOOD : {});
  }

  const server = createServer((request, response) => {
    serve(request, response).catch((failure: unknown) =>
      response.headersSent ? response.destroy() : send(response, 500, messageOf(failure)),
    );
  });
  async function close(): Promise<void> {
    folder.close();
    const closed = new Promise((done) => server.close(done));
    server.closeAllConnections();
    await closed;
  }
  try {
    await folder.refresh();
    return { url: `http://127.0.0.1:${await listen(server, ports)}/?token=${token}`, folder, close };
  } catch (failure) {
    await close();
    throw failure;
  }
}
