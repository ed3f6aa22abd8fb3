import { randomUUID } from 'node:crypto';
import type { Demo } from '../../harness/demo';
import { addUser, rowsOf } from './accounts';
import { furnishScope } from './furnished-scope';
import { dataOf } from './replies';
import { nucleiFile } from './scan-files';

/** Holds every permission, so that only tenancy stands between its user and another's rows. */
const ALMIGHTY = 'almightyCustomer';

function randomMark() {
  return `mark${randomUUID().slice(0, 8)}`;
}

/** Gives a company one more row of every kind, with `mark` in every text. */
export async function furnish(demo: Demo, { admin, mark, company, user }) {
  const label = `${mark}-${randomUUID().slice(0, 8)}`;
  const scan = await admin.importFile(
    nucleiFile([{ name: label, host: `${label}.example`, severity: 'high', description: mark }]),
  );
  const [risk] = await admin.read(`/v1/risks?name=${label}`);
  const [person] = await rowsOf(
    demo,
    'insert into people (company_uuid, name) values ($1, $2) returning uuid',
    [company, label],
  );
  // A step exists only while an import runs, so one is left behind here.
  await rowsOf(demo, `insert into import_steps values ($1, 99, $2, '{}')`, [scan.uuid, company]);
  await rowsOf(demo, `insert into import_notes values ($1, 0, $2, 1, true, $3, '{}')`, [
    scan.uuid,
    company,
    mark,
  ]);
  // As if a check watched it, so that it can be retested.
  const lastCheck = { checked_at: risk.created_at, verdict: 'present', note: mark };
  await rowsOf(
    demo,
    `update risk_details set check_key = 'spf', last_check = $2 where risk_uuid = $1`,
    [risk.uuid, lastCheck],
  );
  const tag = await dataOf(admin.post('/v1/tags', { name: label, category: mark }));
  const intelligence = await dataOf(
    admin.post('/v1/intelligence', {
      name: `${label} chatter`,
      status: 'open',
      severity_uuid: 'critical',
      primary_tag_uuid: risk.risk_type_uuid,
      person_uuid: person.uuid,
      tag_uuids: [tag.uuid],
    }),
  );
  await dataOf(admin.put('/v1/risks/assignment', { uuids: [risk.uuid], assigned_uuid: user }));
  await dataOf(admin.put('/v1/risks/read', { uuids: [risk.uuid], read: true }));
  const comment = await dataOf(admin.post(`/v1/risks/${risk.uuid}/comments`, { comment: mark }));
  const [activity] = await admin.read('/v1/activity-feed');
  return {
    ...(await furnishScope(demo, admin, company, label, tag.uuid)),
    activity: activity.uuid,
    asset: risk.affectable_uuid,
    comment: comment.uuid,
    import: scan.uuid,
    // Nobody works on this one, so it can be undone.
    freshImport: (await admin.importFile(`${label}.fresh.example\n`)).uuid,
    intelligence: intelligence.uuid,
    person: person.uuid,
    risk: risk.uuid,
    riskName: label,
    tag: tag.uuid,
  };
}

/** A company with a row of every kind. `values` holds what a request can name them by. */
export async function furnishedTenant(demo: Demo, fields: object) {
  await rowsOf(
    demo,
    `insert into roles (name, reach, permissions)
    values ($1, 'organisation', '[{"resource": "*", "action": "*"}]') on conflict do nothing`,
    [ALMIGHTY],
  );
  const mark = randomMark();
  const company = await dataOf(demo.staff.post('/v1/companies', { name: randomMark(), ...fields }));
  const names = { first_name: mark, email: `admin@${mark}.example` };
  const { client: admin, uuid: user } = await addUser(demo, company.uuid, ALMIGHTY, names);
  const riskType = await dataOf(demo.staff.post('/v1/risk-types', { name: randomUUID() }));
  const identity = { mark, company: company.uuid, user };
  const values: Record<string, string> = {
    ...identity,
    ...(await furnish(demo, { admin, ...identity })),
    organisation: company.organisation_uuid,
    riskType: riskType.uuid,
  };
  return { admin, name: company.name, values };
}

export type Tenant = Awaited<ReturnType<typeof furnishedTenant>>;
