import { expect } from 'vitest';
import type { Client } from '../../harness/client';
import type { Demo } from '../../harness/demo';
import { dataOf } from './replies';
import { tenantRows } from './tenant-rows';

export const PATIENTLY = { timeout: 100_000, interval: 50 };

export async function undo(client: Client, { uuid }: { uuid: string }) {
  await dataOf(client.post(`/v1/imports/${uuid}/undo`));
  await expect
    .poll(async () => (await client.read(`/v1/imports/${uuid}`)).status, PATIENTLY)
    .toBe('undone');
}

const STATE = [
  'risks',
  'risk_details',
  'risk_rollups',
  'risk_tags',
  'tags',
  'assets',
  'threat_scores',
  'profile_domains',
  'ip_ranges',
  'people',
  'emails',
  'suppliers',
];

/** What a company has, apart from its history and from when each row was last written. */
export async function stateOf(demo: Demo, companyUuid: string) {
  const rows = await tenantRows(demo, companyUuid);
  const listed = (table: string) =>
    rows[table]
      .filter(({ standing }) => standing !== 'gone')
      .map(({ updated_at: _, latest_risk_name: _tied, ...row }) => JSON.stringify(row))
      .sort();
  return Object.fromEntries(STATE.map((table) => [table, listed(table)]));
}
