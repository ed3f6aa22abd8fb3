import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ApiError } from '../errors';
import type { Settings } from '../settings/settings';
import { hashToken, randomToken } from '../tokens';

const XSRF_COOKIE = 'XSRF-TOKEN';

/** Secure under an https PUBLIC_URL, and whenever a trusted proxy says that the request came over TLS. */
export function cookieOptions(settings: Settings): CookieSerializeOptions {
  return {
    path: '/',
    sameSite: 'lax',
    secure: settings.publicUrl?.startsWith('https:') ? true : 'auto',
  };
}

export function issueXsrfToken(
  request: FastifyRequest,
  reply: FastifyReply,
  settings: Settings,
): void {
  // Keeping an existing token lets several tabs share it.
  const token = request.cookies[XSRF_COOKIE] || randomToken();
  reply.setCookie(XSRF_COOKIE, token, cookieOptions(settings));
}

export function isOwnOrigin(request: FastifyRequest, settings: Settings): boolean {
  const { origin } = request.headers;
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  const publicOrigin = settings.publicUrl && new URL(settings.publicUrl).origin;
  return origin === publicOrigin || new URL(origin).host === request.host;
}

/** A write must come from our own pages, and echo a cookie that only they can read. */
export function verifyXsrf(request: FastifyRequest, settings: Settings): void {
  if (!isOwnOrigin(request, settings)) {
    const message = 'This request came from another site. If it did not, check PUBLIC_URL.';
    throw new ApiError(403, 'ORIGIN_MISMATCH', message);
  }
  const cookie = request.cookies[XSRF_COOKIE];
  const header = request.headers['x-xsrf-token'];
  if (!cookie || typeof header !== 'string' || hashToken(header) !== hashToken(cookie)) {
    const message =
      'CSRF token mismatch. Call GET /sanctum/csrf-cookie and send its XSRF-TOKEN cookie back in the X-XSRF-TOKEN header.';
    throw new ApiError(403, 'XSRF_MISMATCH', message);
  }
}
