import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { Actor, Pending } from '../access/actor';
import type { Permission } from '../access/permissions';
import { onRequest, type Scope } from '../access/scope';
import type { Services } from '../services';
import { parseInput } from './input';

interface Declaration<Params, Query, Body, Response> {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  path: string;
  summary: string;
  params?: z.ZodType<Params>;
  query?: z.ZodType<Query>;
  body?: z.ZodType<Body>;
  /** Documents the parts of a multipart body, which the handler reads for itself. */
  upload?: z.ZodType;
  response: z.ZodType<Response>;
  /** Set when the response is not JSON. */
  contentType?: string;
  /** 200 unless given. */
  status?: number;
  /** Requests a minute from one address, where that is below the general limit. */
  throttle?: number;
  /** For a public route that reads no cookie, which another site therefore cannot misuse. It also takes a form. */
  isCookieless?: boolean;
  /** What the caller may still have to do. Any other route refuses them until they have. */
  despite?: readonly Pending[];
  /** Only for the user in their own login: not for a token, nor for whoever impersonates them. */
  inPerson?: boolean;
}

interface Input<Params, Query, Body> {
  params: Params;
  query: Query;
  body: Body;
}

interface Http {
  request: FastifyRequest;
  reply: FastifyReply;
}

export type InScope = <Result>(work: (scope: Scope) => Promise<Result>) => Promise<Result>;

/** What a signed-in caller needs: a permission, or nothing more. */
export type Access = Permission | 'signedIn';

type Declared = Declaration<unknown, unknown, unknown, unknown>;
export type Route = Declared &
  (
    | { access: 'public'; run(http: Http, services: Services): Promise<unknown> }
    | { access: Access; run(http: Http, services: Services, actor: Actor): Promise<unknown> }
  );

// Made once: building a schema costs more than using it.
const undeclared = z.custom<never>();
const emptyQuery = z.strictObject({});

function readInput<Params, Query, Body>(
  declaration: Declaration<Params, Query, Body, unknown>,
  request: FastifyRequest,
): Input<Params, Query, Body> {
  if (!declaration.query) parseInput(emptyQuery, request.query);
  return {
    params: parseInput(declaration.params ?? undeclared, request.params),
    query: parseInput(declaration.query ?? undeclared, request.query),
    body: parseInput(declaration.body ?? undeclared, request.body ?? {}),
  };
}

/** The usual route: its handler runs in one transaction, as the caller. */
export function route<Params, Query, Body, Response>(
  declaration: Declaration<Params, Query, Body, Response> & {
    access: Access;
    handle(scope: Scope, input: Input<Params, Query, Body>): Promise<NoInfer<Response>>;
  },
): Route {
  return {
    ...declaration,
    run({ request }: Http, { transact }: Services, actor: Actor) {
      const input = readInput(declaration, request);
      return transact(actor, (scope) => declaration.handle(scope, input));
    },
  };
}

/** For uploads, downloads and lookups, which must not hold a transaction open while bytes travel. */
export function transferRoute<Params, Query, Body, Response>(
  declaration: Declaration<Params, Query, Body, Response> & {
    access: Access;
    handle(
      inScope: InScope,
      input: Input<Params, Query, Body> &
        Http &
        Pick<Services, 'settings' | 'outbound' | 'storage'>,
    ): Promise<NoInfer<Response> | FastifyReply>;
  },
): Route {
  return {
    ...declaration,
    run(http: Http, { transact, settings, outbound, storage }: Services, actor: Actor) {
      const input = readInput(declaration, http.request);
      return declaration.handle((work) => transact(actor, work), {
        ...input,
        ...http,
        settings,
        outbound,
        storage,
      });
    },
  };
}

/** For what outlasts a transaction and the sign-in that it began with, such as a stream. */
export function serviceRoute<Params, Query, Body, Response>(
  declaration: Declaration<Params, Query, Body, Response> & {
    access: Access;
    handle(
      services: Services,
      input: Input<Params, Query, Body> & Http & { actor: Actor },
    ): Promise<NoInfer<Response> | FastifyReply>;
  },
): Route {
  return {
    ...declaration,
    run: (http: Http, services: Services, actor: Actor) =>
      declaration.handle(services, { ...readInput(declaration, http.request), ...http, actor }),
  };
}

/** For callers who are not signed in yet. Its handler answers for its own access control. */
export function publicRoute<Params, Query, Body, Response>(
  declaration: Declaration<Params, Query, Body, Response> & {
    handle(
      services: Services,
      input: Input<Params, Query, Body> & Http,
    ): Promise<NoInfer<Response> | FastifyReply>;
  },
): Route {
  return {
    ...declaration,
    access: 'public',
    run(http: Http, services: Services) {
      return declaration.handle(
        { ...services, transact: onRequest(services.transact, http.request.id) },
        { ...readInput(declaration, http.request), ...http },
      );
    },
  };
}
