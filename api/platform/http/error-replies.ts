import type { FastifyReply, FastifyRequest } from 'fastify';
import pg from 'pg';
import { z } from 'zod';
import { isDatabaseAway, isDiskFull } from '../database/outage';
import { ApiError, forbidden } from '../errors';

export const errorBody = z
  .object({
    message: z.string(),
    code: z.string(),
    fields: z.record(z.string(), z.array(z.string())),
  })
  .meta({ id: 'Error' });

const refusedByFastify = z.object({
  statusCode: z.number().min(400).max(499),
  message: z.string(),
});
const CODES: Record<number, string> = { 413: 'TOO_LARGE', 429: 'TOO_MANY_REQUESTS' };

/** Handlers check these first, with better words. This catches races and odd characters. */
function fromDatabase({ code = '' }: pg.DatabaseError): ApiError | undefined {
  if (code === '23505') return new ApiError(409, 'CONFLICT', 'This value already exists');
  if (code === '23503') return new ApiError(409, 'CONFLICT', 'Another record depends on this one.');
  if (code === '42501') return forbidden();
  if (code === '22021' || code === '22P05') {
    return new ApiError(422, 'INVALID', 'Text may not contain the NUL character.');
  }
  if (code.startsWith('22')) {
    return new ApiError(422, 'INVALID', 'A value in the request is malformed or out of range.');
  }
  return undefined;
}

function asApiError(error: unknown): ApiError | undefined {
  if (error instanceof ApiError) return error;
  if (error instanceof pg.DatabaseError) return fromDatabase(error);
  const refusal = refusedByFastify.safeParse(error).data;
  if (!refusal) return undefined;
  const { statusCode, message } = refusal;
  return new ApiError(statusCode, CODES[statusCode] ?? 'BAD_REQUEST', message);
}

/** The server's own failure, named where the operator can mend it. */
function faultOf(error: unknown): ApiError {
  if (isDiskFull(error)) {
    const message = "The server's disk is full. Try again once its operator has freed some space.";
    return new ApiError(507, 'DISK_FULL', message);
  }
  if (isDatabaseAway(error)) {
    const message =
      'The database does not answer. Try again shortly, and check first whether a change was made.';
    return new ApiError(503, 'DATABASE_UNAVAILABLE', message);
  }
  return new ApiError(500, 'INTERNAL_SERVER_ERROR', 'Oops, something went wrong');
}

export function replyWithError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const known = asApiError(error);
  if (!known) request.log.error({ err: error }, 'Request failed');
  const { status, message, code, fields, extra } = known ?? faultOf(error);
  if (code === 'DATABASE_UNAVAILABLE') void reply.header('retry-after', '5');
  if (code === 'UNAUTHENTICATED') void reply.header('www-authenticate', 'Bearer');
  void reply.status(status).send({ ...extra, message, code, fields });
}
