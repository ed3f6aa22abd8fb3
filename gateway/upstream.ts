import { GraphQLError } from 'graphql';
import type { Dispatcher } from 'undici';
import type { components, paths } from './generated/api';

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
  query?: QueryOf<Operation>;
  body?: BodyOf<Operation>;
}

type ErrorBody = components['schemas']['Error'];

const DEADLINE_MS = 60_000;

/** A refusal from the API, whose message is written for the caller. */
export class UpstreamError extends GraphQLError {
  constructor(
    readonly status: number,
    readonly body: ErrorBody,
  ) {
    const http = status === 401 ? { http: { status } } : {};
    super(body.message, { extensions: { code: body.code, ...http } });
  }
}

function unavailable(): UpstreamError {
  const message = 'API is currently offline. Please wait for reconnection.';
  return new UpstreamError(502, { code: 'UPSTREAM_UNAVAILABLE', message, fields: {} });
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
  signal: AbortSignal;
  setCookie(header: string): void;
}

/** The /v1 API, as one GraphQL request's caller. */
export class Upstream {
  calls = 0;

  constructor(
    private readonly pool: Dispatcher,
    private readonly caller: Caller,
  ) {}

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

  /** The result's type is the OpenAPI document's word: the API checks it before sending. */
  async send<Result>(
    method: Dispatcher.HttpMethod,
    path: string,
    { uuid = '', query, body }: { uuid?: string; query?: unknown; body?: unknown } = {},
  ): Promise<Result> {
    this.calls += 1;
    let status: number;
    let reply: Result & Partial<ErrorBody>;
    try {
      const response = await this.pool.request({
        method,
        path: path.replace('{uuid}', encodeURIComponent(uuid)) + queryString(query ?? {}),
        headers: {
          ...this.caller.headers,
          accept: 'application/json',
          'content-type': 'application/json',
        },
        body: body === undefined ? undefined : JSON.stringify(body),
        signal: this.caller.signal,
        headersTimeout: DEADLINE_MS,
        bodyTimeout: DEADLINE_MS,
      });
      status = response.statusCode;
      for (const cookie of [response.headers['set-cookie'] ?? []].flat()) this.keep(cookie);
      reply = JSON.parse((await response.body.text()) || '{}');
    } catch {
      throw unavailable();
    }
    if (status < 300) return reply;
    const { code, message, fields = {} } = reply;
    throw code && message ? new UpstreamError(status, { code, message, fields }) : unavailable();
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
