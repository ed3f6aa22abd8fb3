import { rowsOf } from '../accounts';
import { tokenOf } from '../credentials';
import { dataOf } from '../replies';
import type { Furnishing } from './furnishing';

export const credentials: Furnishing = {
  async furnish(demo, { admin, company, label }) {
    await rowsOf(
      demo,
      `update companies set licence_limits = licence_limits || '{"customer_api_token_limit": 1000}' where uuid = $1`,
      [company],
    );
    const token = await tokenOf(admin, { name: label });
    const client = await dataOf(admin.post('/v1/oauth-clients', { name: label }));
    const [{ uuid, status }] = await token.client.read('/v1/risks?limit=1');
    // There and back, which leaves it with a move.
    for (const next of ['mitigating', status])
      await dataOf(admin.put('/v1/risks', { uuids: [uuid], status: next }));
    const [request] = await admin.read('/v1/api-request-logs');
    return { apiToken: token.uuid, oAuthClient: client.uuid, apiRequest: request.uuid };
  },
  collections: {
    'api-request-logs': 'apiRequest',
    'customer-api-tokens': 'apiToken',
    'oauth-clients': 'oAuthClient',
  },
  references: { credential_uuid: 'apiToken' },
  idTypes: { api: 'ApiToken', oauth: 'OAuthClient' },
  sharedTables: ['pending_changes'],
};
