import { Client } from '../../harness/client';
import { dataOf } from './replies';

/** A new API token of the user's, and a client that sends it. */
export async function tokenOf(user: Client, fields = {}) {
  const created = await dataOf(user.post('/v1/customer-api-tokens', { name: 'Test', ...fields }));
  return { ...created, client: new Client(user.url, created.token) };
}
