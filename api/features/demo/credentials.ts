import type { Scope } from '../../platform/access/scope';
import { addDays, now } from '../../platform/time';
import { createCredential } from '../credentials/service';
import type { Cast } from './cast';

const NIGHTLY_CALLS = [
  ['GET', '/v1/change-feed?limit&after', 200, null, 38],
  ['GET', '/v1/risks?uuids', 200, null, 24],
  ['PUT', '/v1/risks', 403, 'FORBIDDEN', 3],
] as const;

/** Their secrets are thrown away, so nobody can use them. The requests are invented. */
export async function seedCredentials(scope: Scope, { companies, acmeAdmin }: Cast): Promise<void> {
  const asAdmin = { ...scope, actor: { ...scope.actor, userUuid: acmeAdmin } };
  const company = { company_uuid: companies.acme };
  const { credential } = await createCredential(asAdmin, 'token', {
    ...company,
    name: 'Nightly sync (demo)',
  });
  await createCredential(asAdmin, 'oauth_client', {
    ...company,
    name: 'Ticketing (demo)',
    scopes: ['risks:write', 'assets:read'],
    expires_at: addDays(now(), 365),
  });
  const entries = [3, 2, 1].flatMap((night) =>
    NIGHTLY_CALLS.slice(0, night === 2 ? 3 : 2).map(
      ([method, path, status, code, duration], index) => ({
        ...company,
        credential_uuid: credential.uuid,
        credential_name: credential.name,
        method,
        path,
        graphql_operation: status === 200 ? 'Sync' : null,
        status,
        error_code: code,
        duration_ms: duration + night,
        ip_address: '192.0.2.40',
        request_id: `demo-${night}`,
        created_at: addDays(now(), index / 86_400 - night),
      }),
    ),
  );
  await scope.db.insertInto('api_request_logs').values(entries).execute();
  await scope.db
    .updateTable('api_credentials')
    .set({ last_used_at: addDays(now(), -1) })
    .where('uuid', '=', credential.uuid)
    .execute();
}
