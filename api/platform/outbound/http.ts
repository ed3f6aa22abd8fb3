import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { constants, createGunzip } from 'node:zlib';
import { Client } from 'undici';
import { failureOf, OutboundFailure } from './failure';
import { saveUpTo } from './saving';

export interface HttpReply {
  /** After redirects. */
  url: URL;
  status: number;
  /** By lower-case name. A header that was sent several times has several values. */
  headers: Record<string, string[]>;
  body: Buffer;
  /** The body went on past `maxBytes`. */
  isCut: boolean;
  /** The address that answered. */
  address: string;
}

const USER_AGENT = 'Mozilla/5.0 (compatible; Parapet)';
/** What is read of a reply that came in place of a download. */
const REFUSAL_BYTES = 64 * 1024;

async function readUpTo(
  body: Readable,
  maxBytes: number,
): Promise<Pick<HttpReply, 'body' | 'isCut'>> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return { body: Buffer.concat(chunks, Math.min(size, maxBytes)), isCut: size > maxBytes };
}

function unzipped(body: Readable, isStrict: boolean): Readable {
  // Servers also label an empty body as zipped, which a strict ending would refuse.
  const gunzip = createGunzip(isStrict ? {} : { finishFlush: constants.Z_SYNC_FLUSH });
  body.on('error', (error) => gunzip.destroy(error));
  return body.pipe(gunzip);
}

/** One request over a socket that is already open, and so cannot be led anywhere else. */
export async function exchange(
  socket: Socket,
  url: URL,
  options: {
    headers: Record<string, string>;
    json?: object | string;
    form?: URLSearchParams;
    maxBytes: number;
    saveTo?: string;
    signal: AbortSignal;
  },
): Promise<HttpReply> {
  const address = socket.remoteAddress ?? '';
  const client = new Client(url.origin, {
    connect: (_options, callback) =>
      queueMicrotask(() => {
        if (!socket.destroyed) callback(null, socket);
        else
          callback(new OutboundFailure('unavailable', `${url.host} closed the connection.`), null);
      }),
  });
  try {
    const { statusCode, headers, body } = await client.request({
      method: options.json || options.form ? 'POST' : 'GET',
      body:
        typeof options.json === 'object'
          ? JSON.stringify(options.json)
          : (options.json ?? options.form?.toString()),
      path: url.pathname + url.search,
      headers: {
        'user-agent': USER_AGENT,
        accept: '*/*',
        'accept-encoding': 'gzip',
        ...(options.json && { 'content-type': 'application/json' }),
        ...(options.form && { 'content-type': 'application/x-www-form-urlencoded' }),
        ...options.headers,
      },
      signal: options.signal,
      reset: true,
    });
    const isZipped = headers['content-encoding'] === 'gzip';
    const saveTo = statusCode === 200 ? options.saveTo : undefined;
    const content = isZipped ? unzipped(body, saveTo !== undefined) : body;
    const maxBytes = options.saveTo && !saveTo ? REFUSAL_BYTES : options.maxBytes;
    return {
      url,
      address,
      status: statusCode,
      headers: Object.fromEntries(
        Object.entries(headers).map(([name, value]) => [name, [value ?? []].flat()]),
      ),
      ...(await (saveTo ? saveUpTo(content, maxBytes, saveTo) : readUpTo(content, maxBytes))),
    };
  } catch (error) {
    throw failureOf(error, url.host);
  } finally {
    socket.destroy();
    await client.destroy();
  }
}
