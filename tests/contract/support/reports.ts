import { expect, vi } from 'vitest';
import type { Client } from '../../harness/client';
import { dataOf } from './replies';

export const MONTHLY = {
  type: 'executive',
  frequency: 'monthly',
  day: 31,
  time: '08:00',
  time_zone: 'Europe/London',
};

export async function untilReady(client: Client, { uuid }: { uuid: string }) {
  const path = `/v1/report/${uuid}`;
  await vi.waitFor(async () => expect((await client.read(path)).status).toBe('ready'), {
    timeout: 60_000,
  });
  return { uuid, path, download: `${path}/download` };
}

export async function addReport(client: Client, fields: object) {
  return untilReady(client, await dataOf(client.post('/v1/report', fields)));
}
