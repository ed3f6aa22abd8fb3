import { z } from 'zod';
import { SYSTEM } from '../../platform/access/actor';
import { byUuid, email, item, storedTime, storedUuid } from '../../platform/http/fields';
import { publicRoute, route, transferRoute, type Route } from '../../platform/http/route';
import { linkOrigin } from '../../platform/mail/links';
import { actingFrom } from '../auth/sessions';
import { verifyByDns } from './dns-verification';
import { addDomain, removeDomains, setPrimaryDomain } from './domains';
import { redeemVerificationLink, sendVerificationLink } from './email-verification';
import { entryRoutes } from './entry-routes';
import { getDomain, listDomains } from './queries';
import { dnsVerdict, entryFields, scopeDomain } from './schemas';

const path = '/v1/profiles/domains';

export const domainRoutes: Route[] = [
  ...entryRoutes({
    path,
    slug: 'scope-domains',
    one: 'a domain in scope',
    many: 'domains in scope',
    resource: 'domains',
    schema: scopeDomain,
    list: listDomains,
    get: getDomain,
    remove: removeDomains,
    columns: {
      Domain: (row) => row.value,
      Unicode: (row) => row.unicode,
      Primary: (row) => (row.is_primary ? 'yes' : 'no'),
      Verified: (row) => (row.is_verified ? 'yes' : 'no'),
      'Verified By': (row) => row.verified_by ?? row.verified_through,
      'Verified At': (row) => row.verified_at,
      Added: (row) => row.created_at,
    },
  }),
  route({
    method: 'POST',
    path,
    summary: 'Put a domain in scope, and start discovery. A URL or an email address also names one',
    access: 'domains:create',
    status: 201,
    body: entryFields,
    response: item(scopeDomain),
    handle: async (scope, { body }) => ({ data: await addDomain(scope, body) }),
  }),
  route({
    method: 'PUT',
    path: `${path}/:uuid`,
    summary: 'Make a domain the primary one',
    access: 'domains:update',
    params: byUuid,
    body: z.object({ is_primary: z.boolean() }),
    response: item(scopeDomain),
    handle: async (scope, { params, body }) => ({
      data: await setPrimaryDomain(scope, params.uuid, body.is_primary),
    }),
  }),
  transferRoute({
    method: 'POST',
    path: `${path}/:uuid/verify-dns`,
    summary: "Look for a domain's TXT record, and verify the domain if it is there",
    access: 'domains:update',
    throttle: 60,
    params: byUuid,
    response: item(dnsVerdict),
    handle: async (inScope, { params, outbound }) => ({
      data: await verifyByDns(inScope, outbound, params.uuid),
    }),
  }),
  transferRoute({
    method: 'POST',
    path: `${path}/:uuid/verification-email`,
    summary: 'Mail a link that verifies a domain to one of its `verification_emails`',
    access: 'domains:update',
    params: byUuid,
    body: z.object({ email }),
    response: item(
      z.object({
        email: z.string(),
        expires_at: storedTime,
        is_held: z.boolean().describe('There is no SMTP_URL, so it stays in the outbox.'),
      }),
    ),
    async handle(inScope, { params, body, request, settings }) {
      const origin = linkOrigin(settings, request.host);
      const sent = await inScope((scope) =>
        sendVerificationLink(scope, params.uuid, body.email, origin),
      );
      return { data: { ...sent, is_held: !settings.smtpUrl } };
    },
  }),
  publicRoute({
    method: 'POST',
    path: `${path}/verify-email`,
    summary: 'Verify a domain with the token from a mailed link',
    throttle: 30,
    body: z.object({ token: z.string().max(255) }),
    response: item(
      z.object({
        verified: z.boolean(),
        domain: z.string().nullable(),
        company_uuid: storedUuid.nullable(),
      }),
    ),
    async handle({ transact }, { body, request }) {
      const domain = await transact(actingFrom(request, SYSTEM), (scope) =>
        redeemVerificationLink(scope, body.token),
      );
      const { value = null, company_uuid = null } = domain ?? {};
      return { data: { verified: domain !== null, domain: value, company_uuid } };
    },
  }),
];
