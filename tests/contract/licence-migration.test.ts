import { describe, expect, it, onTestFinished } from 'vitest';
import { createDatabase, ONE_ENGINE } from '../harness/databases';
import { startTestServer } from '../harness/server';
import { addUser, rowsOf } from './support/accounts';
import { FULL, licenceOf, setBlocks } from './support/commerce';
import { installBefore } from './support/earlier-install';
import { dataOf, outcomeOf } from './support/replies';

const BEFORE_POOLS = `
  with master as (select gen_random_uuid() as uuid),
  led as (insert into organisations (name, master_company_uuid) select 'Full', uuid from master returning uuid)
  insert into companies (uuid, name, organisation_uuid, licence_tier, due_days, archived_at)
  select case when number = 0 then master.uuid else gen_random_uuid() end, 'Company ' || number, led.uuid,
    case when number = 0 then 'partner' else 'pro' end,
    '{"exploited": 2, "critical": 7, "high": 30, "medium": 60, "low": 180}',
    case when number = 31 then now() - interval '1 year' end
  from master, led, generate_series(0, 31) as number`;

describe(`an installation from before licence pools (${ONE_ENGINE[0]})`, () => {
  it('keeps an organisation that has more members than a pool holds', async () => {
    const database = await createDatabase(ONE_ENGINE[0]);
    onTestFinished(database.drop);
    await installBefore('0027', BEFORE_POOLS, database.variables);
    const server = await startTestServer(database.variables);
    onTestFinished(() => server.stop());
    const [master] = await rowsOf(server, `select uuid from companies where name = 'Company 0'`);
    const { client: admin } = await addUser(server, master.uuid, 'partnerAdmin');
    expect(await licenceOf(admin, master.uuid)).toMatchObject({
      pool: { total: 31, handed_out: 30, available: 0 },
      limits: { user_limit: 25 },
    });

    const create = () => outcomeOf(admin.post('/v1/companies', { name: 'New' }));
    expect(await create()).toBe(FULL);
    const [member] = await admin.read('/v1/companies?license=pro');
    await dataOf(setBlocks(admin, member.uuid, 0));
    expect(await create()).toBe('201');
    // What was archived long ago still has its 90 days.
    const [archived] = await admin.read('/v1/archived-companies');
    expect(Math.round((Date.parse(archived.purge_at) - Date.now()) / 86_400_000)).toBe(90);
  });
});
