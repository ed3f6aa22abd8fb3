import { EventEmitter } from 'node:events';
import type { Readable } from 'node:stream';
import type { Dispatcher } from 'undici';
import type { paths } from './generated/api';
import { refusalIn, upstreamFailure, UpstreamError } from './upstream-errors';

type Method = 'get' | 'post' | 'put' | 'delete';
export type PathOf<Verb extends Method> = {
  [Path in keyof paths]: paths[Path][Verb] extends { responses: object } ? Path : never;
}[keyof paths];

type Json<Content> = Content extends { content: { 'application/json': infer Body } }
  ? Body
  : undefined;

export type ResultOf<Operation> = Operation extends { responses: infer Responses }
  ? Json<Responses[Exclude<keyof Responses, 'default'>]>
  : never;
export type QueryOf<Operation> = Operation extends { parameters: { query?: infer Query } }
  ? Query
  : never;
export type BodyOf<Operation> = Operation extends { requestBody?: infer Body } ? Json<Body> : never;

interface Call<Operation> {
  uuid?: string;
  /** For a path whose one parameter is not a uuid. */
  key?: string;
  /** For a path with several parameters, in their order. */
  keys?: string[];
  query?: QueryOf<Operation>;
  body?: BodyOf<Operation>;
}

/** A write may take this many times as long as a query. */
const WRITE_PATIENCE = 3;
/** Nothing was sent. */
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];
/** The API closed a kept-alive connection just as it was used. */
const DROPPED = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET'];
/** The API sends a heartbeat three times in this time. */
const STREAM_SILENCE_MS = 45_000;

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function filled(path: string, values: readonly string[]): string {
  return values.reduce((soFar, value) => soFar.replace(/\{\w+\}/, encodeURIComponent(value)), path);
}

function queryString(query: object): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  const text = new URLSearchParams(
    given.map(([key, value]): [string, string] => [key, String(value)]),
  ).toString();
  return text && `?${text}`;
}

export interface Caller {
  /** Sent on with every call: the API, not the gateway, decides who the caller is. */
  headers: Record<string, string | undefined>;
  setCookie(header: string): void;
}

/** The /v1 API, as one GraphQL request's caller. */
export class Upstream {
  calls = 0;
  private deadline = 0;
  private isCancelled = false;
  private readonly signals = new Set<EventEmitter>();

  constructor(
    private readonly pool: Dispatcher,
    readonly caller: Caller,
    private readonly timeoutMs: number,
  ) {
    this.renewDeadline();
  }

  get<Path extends PathOf<'get'>>(
    path: Path,
    call?: Call<paths[Path]['get']>,
  ): Promise<ResultOf<paths[Path]['get']>> {
    return this.send('GET', path, call);
  }

  post<Path extends PathOf<'post'>>(
    path: Path,
    call?: Call<paths[Path]['post']>,
  ): Promise<ResultOf<paths[Path]['post']>> {
    return this.send('POST', path, call);
  }

  put<Path extends PathOf<'put'>>(
    path: Path,
    call?: Call<paths[Path]['put']>,
  ): Promise<ResultOf<paths[Path]['put']>> {
    return this.send('PUT', path, call);
  }

  delete<Path extends PathOf<'delete'>>(
    path: Path,
    call?: Call<paths[Path]['delete']>,
  ): Promise<ResultOf<paths[Path]['delete']>> {
    return this.send('DELETE', path, call);
  }

  /** Starts the time that the reads from here on have together. */
  renewDeadline(): void {
    this.deadline = Date.now() + this.timeoutMs;
  }

  /** The result's type is the OpenAPI document's word: the API checks it before sending. */
  async send<Result>(
    method: Dispatcher.HttpMethod,
    path: string,
    {
      uuid,
      key,
      keys,
      query,
      body,
    }: { uuid?: string; key?: string; keys?: string[]; query?: unknown; body?: unknown } = {},
  ): Promise<Result> {
    const isWrite = method !== 'GET';
    const request = {
      method,
      path: filled(path, keys ?? [uuid ?? key ?? '']) + queryString(query ?? {}),
      body: body === undefined ? undefined : JSON.stringify(body),
    };
    const { response, text } = await this.exchange(request, async (response) => ({
      response,
      text: await response.body.text(),
    }));
    const status = response.statusCode;
    const reply = status === 204 ? { data: null } : parsed(text);
    if (status >= 300) throw refusalIn(status, reply, isWrite, response.headers['retry-after']);
    if (typeof reply !== 'object' || reply === null || !('data' in reply))
      throw upstreamFailure('UPSTREAM_MALFORMED', isWrite);
    return reply as Result;
  }

  /** The bytes of an event stream, once the API has accepted it. */
  stream<Path extends PathOf<'get'>>(
    path: Path,
    query: QueryOf<paths[Path]['get']>,
  ): Promise<Readable> {
    const request = {
      method: 'GET',
      path: path + queryString(query ?? {}),
      bodyTimeout: STREAM_SILENCE_MS,
    };
    return this.exchange(request, async ({ statusCode, headers, body }) => {
      if (statusCode === 200 && String(headers['content-type']).startsWith('text/event-stream'))
        return body;
      throw refusalIn(statusCode, parsed(await body.text()), false);
    });
  }

  /** One call, within the deadline. Only a read is ever sent a second time. */
  private async exchange<Result>(
    request: Pick<Dispatcher.RequestOptions, 'method' | 'path' | 'body' | 'bodyTimeout'>,
    read: (response: Dispatcher.ResponseData) => Promise<Result>,
    isRepeat = false,
  ): Promise<Result> {
    const isWrite = request.method !== 'GET';
    const allowed = isWrite ? WRITE_PATIENCE * this.timeoutMs : this.deadline - Date.now();
    if (allowed <= 0) throw upstreamFailure('UPSTREAM_TIMEOUT');
    if (this.isCancelled) throw upstreamFailure('UPSTREAM_UNAVAILABLE');
    this.calls += 1;
    // undici takes an emitter as a signal, which costs far less than an AbortController.
    const signal = new EventEmitter();
    this.signals.add(signal);
    let timer: NodeJS.Timeout | undefined;
    // Aborting does not end a call that is still connecting, so the deadline is also a rejection.
    const lateness = new Promise<never>((_resolve, reject) => {
      timer = setTimeout(() => {
        reject(upstreamFailure('UPSTREAM_TIMEOUT', isWrite));
        signal.emit('abort');
      }, allowed);
    });
    const headers = {
      ...this.caller.headers,
      accept: 'application/json',
      'content-type': 'application/json',
    };
    const answer = this.pool.request({ ...request, headers, signal }).then((response) => {
      for (const cookie of [response.headers['set-cookie'] ?? []].flat()) this.keep(cookie);
      return read(response);
    });
    try {
      return await Promise.race([answer, lateness]);
    } catch (error) {
      if (error instanceof UpstreamError) throw error;
      const code = codeOf(error);
      if (!isWrite && !isRepeat && DROPPED.includes(code))
        return await this.exchange(request, read, true);
      throw upstreamFailure('UPSTREAM_UNAVAILABLE', isWrite && !NEVER_CONNECTED.includes(code));
    } finally {
      clearTimeout(timer);
      // A stream is still being read.
      if (!request.bodyTimeout) this.signals.delete(signal);
      if (isWrite) this.renewDeadline();
    }
  }

  /** Ends the calls in flight, for a caller who has gone away. */
  cancel(): void {
    this.isCancelled = true;
    for (const signal of this.signals) signal.emit('abort');
  }

  /** Passes a cookie to the caller, and uses it for the rest of this request, as a browser would. */
  private keep(header: string): void {
    this.caller.setCookie(header);
    const [pair = ''] = header.split(';');
    const name = pair.slice(0, pair.indexOf('=') + 1);
    const others = (this.caller.headers.cookie?.split(/;\s*/) ?? []).filter(
      (old) => !old.startsWith(name),
    );
    this.caller.headers.cookie = [...others, pair].join('; ');
  }
}

/** Null in place of the given refusals. */
export async function orNull<Result>(
  call: Promise<Result>,
  ...statuses: number[]
): Promise<Result | null> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof UpstreamError && statuses.includes(error.status)) return null;
    throw error;
  }
}
