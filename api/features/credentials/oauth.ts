import { unescape } from 'node:querystring';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { ApiError } from '../../platform/errors';
import { publicRoute, type Route } from '../../platform/http/route';
import { hashToken } from '../../platform/tokens';
import { actorOf, findCredential } from './bearer';
import { noteCredential } from './request-log';
import { covers, TOKEN_SCOPES, type TokenScope } from './scopes';
import { newSecret } from './service';

const LIFETIME_SECONDS = 3600;

// Anything else is refused below, in the standard's own form.
const text = z.string().optional().catch(undefined);
const tokenRequest = z.object({
  grant_type: text.describe('`client_credentials`.'),
  client_id: text.describe('This and the secret may come as HTTP Basic authentication instead.'),
  client_secret: text,
  scope: text.describe(
    "Some of the client's scopes, with spaces between. All of them unless given.",
  ),
});

/** As RFC 6749 section 5.2 has it, beside this API's usual members. */
function refusal(error: string, description: string): ApiError {
  const extra = { error, error_description: description };
  return new ApiError(
    error === 'invalid_client' ? 401 : 400,
    error.toUpperCase(),
    description,
    {},
    extra,
  );
}

function clientOf(
  reply: FastifyReply,
  body: z.infer<typeof tokenRequest>,
): { id?: string; secret?: string } {
  const basic = /^Basic\s+(\S+)$/i.exec(reply.request.headers.authorization ?? '')?.[1];
  if (!basic) return { id: body.client_id, secret: body.client_secret };
  if (body.client_secret)
    throw refusal('invalid_request', 'Send the secret in the header or in the body, not in both.');
  void reply.header('www-authenticate', 'Basic realm="Parapet"');
  const [id, secret] = Buffer.from(basic, 'base64')
    .toString()
    .split(':')
    .map((part) => unescape(part));
  return { id, secret };
}

function scopesFor(held: TokenScope[], asked: string | undefined): TokenScope[] {
  const names = new Set(asked?.split(' ').filter(Boolean));
  if (names.size === 0) return held;
  const granted = TOKEN_SCOPES.filter((scope) => names.has(scope) && covers(held, scope));
  if (granted.length === names.size) return granted;
  throw refusal('invalid_scope', `This client's scopes are: ${held.join(' ')}.`);
}

export const oauthTokenRoute: Route = publicRoute({
  method: 'POST',
  path: '/v1/oauth/token',
  summary: "Exchange an OAuth client's id and secret for an access token",
  isCookieless: true,
  throttle: 120,
  body: tokenRequest,
  response: z.object({
    access_token: z.string(),
    token_type: z.literal('Bearer'),
    expires_in: z.number(),
    scope: z.string(),
  }),
  async handle({ database: { owner } }, { body, request, reply }) {
    if (!body.grant_type) throw refusal('invalid_request', 'The grant_type is missing.');
    if (body.grant_type !== 'client_credentials')
      throw refusal('unsupported_grant_type', 'The only grant type is client_credentials.');
    const { id, secret = '' } = clientOf(reply, body);
    const client = await findCredential(owner, secret, false);
    if (!client || client.uuid !== id)
      throw refusal('invalid_client', 'The client id or the secret is wrong.');
    noteCredential(request, client);
    const actor = await actorOf(owner, client);
    if (typeof actor === 'string')
      throw refusal('invalid_client', `This client is not valid. ${actor}`);

    const scopes = scopesFor(client.scopes, body.scope);
    const seconds = Math.min(
      LIFETIME_SECONDS,
      Math.floor((Date.parse(client.expires_at) - Date.now()) / 1000),
    );
    const token = newSecret('access');
    await owner
      .insertInto('api_secrets')
      .values({
        hash: hashToken(token),
        credential_uuid: client.uuid,
        is_bearer: true,
        scopes,
        expires_at: new Date(Date.now() + seconds * 1000).toISOString(),
      })
      .execute();
    reply.removeHeader('www-authenticate');
    return {
      access_token: token,
      token_type: 'Bearer' as const,
      expires_in: seconds,
      scope: scopes.join(' '),
    };
  },
});
