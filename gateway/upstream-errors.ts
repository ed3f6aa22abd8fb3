import { GraphQLError } from 'graphql';
import { z } from 'zod';
import type { components } from './generated/api';

type ErrorBody = components['schemas']['Error'];

/** A refusal or a failure of the API, whose message is written for the caller. */
export class UpstreamError extends GraphQLError {
  constructor(
    readonly status: number,
    readonly body: ErrorBody,
    details: object = {},
  ) {
    const http = status === 401 ? { http: { status } } : {};
    super(body.message, { extensions: { code: body.code, ...details, ...http } });
  }
}

const FAILURES = {
  UPSTREAM_UNAVAILABLE: 'API is currently offline. Please wait for reconnection.',
  UPSTREAM_TIMEOUT: 'The API did not answer in time.',
  UPSTREAM_MALFORMED: "The API's answer could not be read.",
};

/** `mayHaveApplied` is for a write that was sent, and whose outcome nobody heard. */
export function upstreamFailure(
  code: keyof typeof FAILURES,
  mayHaveApplied = false,
): UpstreamError {
  const doubt = mayHaveApplied
    ? ' The change may have been made: check before sending it again.'
    : '';
  const body = { code, message: FAILURES[code] + doubt, fields: {} };
  return new UpstreamError(502, body, mayHaveApplied ? { mayHaveApplied } : {});
}

const refusal = z.object({
  code: z.string(),
  message: z.string(),
  fields: z.record(z.string(), z.array(z.string())).default({}),
  limit: z.number().optional(),
});

/** What a reply with a failing status means. One that is not the API's own comes from a proxy. */
export function refusalIn(
  status: number,
  reply: unknown,
  isWrite: boolean,
  retryAfter?: unknown,
): UpstreamError {
  const { data } = refusal.safeParse(reply);
  if (data) {
    const { limit, ...body } = data;
    const wait = Number(retryAfter);
    return new UpstreamError(status, body, {
      ...(limit && { limit }),
      ...(wait > 0 && { retryAfter: wait }),
    });
  }
  if (status === 504) return upstreamFailure('UPSTREAM_TIMEOUT', isWrite);
  return upstreamFailure(status >= 500 ? 'UPSTREAM_UNAVAILABLE' : 'UPSTREAM_MALFORMED', isWrite);
}
