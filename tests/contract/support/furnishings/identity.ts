import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { DEMO_PASSWORD } from '../../../harness/client';
import { rowsOf } from '../accounts';
import { dataOf } from '../replies';
import type { Furnishing } from './furnishing';

const PICTURE = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
  .png()
  .toBuffer();

const address = () => `${randomUUID()}@swept.example`;

export const identity: Furnishing = {
  async furnish(demo, { admin, company, label }) {
    const { uuid: user } = await dataOf(admin.upload('/v1/users/me/avatar', PICTURE));
    const invitee = {
      first_name: label,
      last_name: 'Invitee',
      email: address(),
      roles: ['standardUser'],
    };
    const { uuid } = await dataOf(admin.post('/v1/users', invitee));
    // Every tenant sees these lists, which must not grow with one of them.
    const shared = async (list: string, fields: object) =>
      (await demo.staff.read(`/v1/${list}?search=swept`))[0] ??
      dataOf(demo.staff.post(`/v1/${list}`, fields));
    const term = await shared('terms', { name: 'Swept', content: 'Swept', is_default: false });
    const role = await shared('acl-roles', { name: 'swept', reach: 'company', permissions: [] });
    const [request] = await rowsOf(
      demo,
      `with factor as (insert into second_factors (user_uuid, sealed_secret) values ($1, '')),
        linked as (insert into identities (user_uuid, provider, issuer, subject) values ($1, 'okta', $2, $3)),
        accepted as (insert into term_acceptances values ($4, $5, $1, 'Swept') on conflict do nothing)
      insert into registration_requests (email) values ($3) returning uuid`,
      [uuid, label, address(), company, term.uuid],
    );
    const [[session], [auditEntry], [loginAudit]] = await Promise.all(
      ['sessions', 'activity-log', 'login-audits'].map((list) => admin.read(`/v1/${list}`)),
    );
    return {
      pictured: user,
      invitee: uuid,
      term: term.uuid,
      role: role.uuid,
      registrationRequest: request.uuid,
      session: session.uuid,
      auditEntry: auditEntry.uuid,
      loginAudit: loginAudit.uuid,
    };
  },
  collections: {
    'acl-roles': 'role',
    'activity-log': 'auditEntry',
    impersonate: 'invitee',
    'login-audits': 'loginAudit',
    'registration-requests': 'registrationRequest',
    sessions: 'session',
    terms: 'term',
  },
  references: { user_uuid: 'invitee', replaces_uuid: 'term', term_uuids: 'term' },
  exceptions: {
    'DELETE /v1/users/{uuid} uuid': 'invitee',
    'GET /v1/users/{uuid}/avatar uuid': 'pictured',
    'PUT /v1/users/{uuid} uuid': 'invitee',
    'PUT /v1/users/{uuid}/remove-mfa uuid': 'invitee',
    'PUT /v1/users/{uuid}/remove-temp-lockout uuid': 'invitee',
  },
  plainValues: {
    'POST /v1/users email': address,
    'POST /v1/acl-roles name': () => `r${randomUUID().slice(0, 8)}`,
    'POST /v1/terms is_default': () => false,
    'PUT /v1/companies/{uuid}/mfa mfa_required': () => false,
    client_id: () => 'swept',
    code: () => '000000',
    content: () => 'Swept',
    issuer: () => 'https://issuer.example',
    new_password: () => DEMO_PASSWORD,
    new_password_confirm: () => DEMO_PASSWORD,
    password: () => DEMO_PASSWORD,
    permissions: () => ({ resource: 'risks', action: 'view' }),
    roles: () => 'standardUser',
    signature: () => 'Swept',
  },
  files: { '/v1/users/me/avatar': PICTURE },
  alsoRequired: { 'POST /v1/terms': ['is_default'] },
  idTypes: {
    impersonation: 'User',
    invitation: 'User',
    policies: 'Policy',
    registration: 'RegistrationRequest',
  },
  sharedKinds: ['registrationRequest', 'role', 'term'],
  sharedTables: ['registration_requests', 'sign_in_providers', 'spent_captchas'],
};
