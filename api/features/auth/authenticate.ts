import type { FastifyRequest } from 'fastify';
import type { Actor } from '../../platform/access/actor';
import { ApiError } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { bearerActor } from '../credentials/bearer';
import { actingFrom, sessionActor } from './sessions';

/** A bearer token decides alone: a bad one is never helped out by a cookie, which would skip XSRF. */
export async function authenticate(
  { database: { owner } }: Services,
  request: FastifyRequest,
): Promise<Actor> {
  const bearer = /^Bearer\b\s*(.*)$/i.exec(request.headers.authorization ?? '');
  const actor = bearer
    ? await bearerActor(owner, request, bearer[1] ?? '')
    : await sessionActor(owner, request);
  if (!actor) throw new ApiError(401, 'UNAUTHENTICATED', 'Unauthenticated.');
  return actingFrom(request, actor);
}
