import type { FastifyReply, FastifyRequest } from 'fastify';
import { cookieOptions } from '../../platform/http/xsrf';
import type { Settings } from '../../platform/settings/settings';

// Carries an invitation to the single sign-on that is to accept it.

const COOKIE = 'parapet_invitation';
const KEPT_FOR_SECONDS = 600;

export function carryInvitation(reply: FastifyReply, settings: Settings, token: string): void {
  reply.setCookie(COOKIE, token, {
    ...cookieOptions(settings),
    httpOnly: true,
    maxAge: KEPT_FOR_SECONDS,
  });
}

export function carriedInvitation(request: FastifyRequest): string | undefined {
  return request.cookies[COOKIE] || undefined;
}

export function dropInvitation(reply: FastifyReply, settings: Settings): void {
  if (carriedInvitation(reply.request)) reply.clearCookie(COOKIE, cookieOptions(settings));
}
