import { expect, vi } from 'vitest';
import type { Client } from '../../harness/client';
import type { Demo } from '../../harness/demo';
import { rowsOf } from './accounts';
import { nucleiFile } from './scan-files';

/** Waits until every alert that is not held has been told, and its mail written. */
export function alertsTold(demo: Pick<Demo, 'services'>, ...alsoJobs: string[]) {
  const waiting = `select name from pgboss.job where state < 'completed' and name = any($1)`;
  const names = ['alert-dispatch', 'notification-mail', ...alsoJobs];
  return vi.waitFor(async () => expect(await rowsOf(demo, waiting, [names])).toEqual([]), {
    timeout: 60_000,
  });
}

/** A Nuclei file with as many findings, each of its own name. */
export function findings(count: number, severity = 'high', label = 'Flaw') {
  return nucleiFile(
    Array.from({ length: count }, (_, index) => ({
      host: 'www.told.example',
      name: `${label} ${index}`,
      severity,
    })),
  );
}

/** The client's notifications, newest first, once all that is waiting has been told. */
export async function bellOf(demo: Demo, client: Client) {
  await alertsTold(demo);
  const rows = await client.read('/v1/notifications?limit=100');
  return rows.map(
    ({ kind, title, description }) => `${kind}: ${kind === 'summary' ? description : title}`,
  );
}
