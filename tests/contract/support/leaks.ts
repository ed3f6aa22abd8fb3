import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { leakScheduleJob } from '../../../api/features/leak-searches/jobs';
import type { Demo } from '../../harness/demo';
import { addCompany, addUser, rowsOf } from './accounts';
import { runJob } from './jobs';
import { addVerifiedDomain } from './people';
import { dataOf } from './replies';

/** Does what the clock would, and waits for the searches that it starts. */
export async function searchNow(demo: Demo) {
  await runJob(demo, leakScheduleJob);
  const running = `select from pgboss.job where name = 'leak-search' and state <> 'completed'`;
  await expect.poll(() => rowsOf(demo, running), { timeout: 30_000 }).toEqual([]);
}

/** A company with a verified domain and a VIP, whose admin and VIP may both reveal. Nothing scans it. */
export async function watchedCompany(demo: Demo) {
  const domain = `c${randomUUID().slice(0, 8)}.example`;
  const { uuid, admin, adminUuid } = await addCompany(demo, { license: 'pro' });
  await addVerifiedDomain(demo, uuid, domain);
  const personal = `${domain.split('.')[0]}@home.example`;
  const person = await dataOf(
    admin.post('/v1/people', { name: 'Director', emails: [personal, `director@${domain}`] }),
  );
  const profile = await dataOf(admin.post('/v1/vip-profiles', { person_uuid: person.uuid }));
  const { client: vip } = await addUser(demo, uuid, 'vipUser', {
    person_uuid: person.uuid,
    roles: ['vipUser', 'darkWebUser'],
  });
  await rowsOf(demo, `update users set roles = '{accountAdmin,darkWebUser}' where uuid = $1`, [
    adminUuid,
  ]);
  return {
    uuid,
    domain,
    admin,
    adminUuid,
    vip,
    personal,
    personUuid: person.uuid,
    profileUuid: profile.uuid,
  };
}

export function reveal(client, { uuid }, confirmed = true) {
  return client.post(`/v1/risks/${uuid}/reveal-passwords`, { confirmed });
}

export async function revealed(client, risk) {
  return (await dataOf(reveal(client, risk))).secrets.map(({ value }) => value);
}

export function csvOf(header: string, ...rows: unknown[][]) {
  return [header, ...rows.map((row) => row.join(','))].join('\n');
}
