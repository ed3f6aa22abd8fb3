import { parse, print, separateOperations } from 'graphql';
import { expect, it } from 'vitest';
import { globalId } from '../../gateway/ids';
import { screenQuery } from '../bench/measure';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { findings } from './support/alerts';
import { dataOf, graphOf, outcomeOf } from './support/replies';

/** Paid companies, each with a VIP who has written, and a takedown. */
const MORE_COMPANIES = `
  with company as (
    insert into companies (name, licence_tier, due_days)
    select 'Many ' || n, 'pro', (select due_days from companies limit 1)
    from generate_series((select count(*) from companies where name like 'Many %') + 1, $1) as n returning uuid),
  person as (insert into people (company_uuid, name) select uuid, 'Chief' from company returning *),
  vip as (insert into vip_profiles (company_uuid, person_uuid) select company_uuid, uuid from person returning *),
  message as (insert into vip_messages (company_uuid, vip_profile_uuid, body, is_notice, leaves)
    select company_uuid, uuid, 'Help', false, 'waiting' from vip)
  insert into takedowns (company_uuid, url, host, url_key, additional_information)
  select uuid, 'https://fake.example/', 'fake.example', 'fake.example/', '[]' from company`;

const TRACKERS = {
  companies:
    'companies(first: 10, sort: { key: THREAT_SCORE }, filter: { isActive: true, hideExpired: true, tiers: [PRO, PARTNER, ENTERPRISE] }) { nodes { ...CompanyTable_companies } }',
  vipProfiles: '...VipTracker_workspace',
  conversations: '...MessageTracker_workspace',
  takedowns: '...TakedownTracker_workspace',
};

describeDemo('the admin dashboard', (demo) => {
  it('gives the KPIs of a known data set, to the edges of the period', async () => {
    const { uuid, admin } = await addCompany(demo);
    const idle = await addCompany(demo);
    await admin.importFile(findings(2, 'critical', 'Bad'));
    await admin.importFile(findings(4, 'low', 'Mild'));
    const [{ uuid: risk }] = await admin.read('/v1/risks');
    for (const [client, notify] of [
      [admin, true],
      [admin, true],
      [admin, false],
      [demo.staff, true],
    ])
      await dataOf(client.post(`/v1/risks/${risk}/comments`, { comment: 'Words', notify }));
    const change = (text: string, ...values) => rowsOf(demo, text, [uuid, ...values]);
    for (const [name, found, resolved] of [
      ['Bad 0', '2020-03-01T00:00Z', '2020-03-01T10:00Z'],
      ['Bad 1', '2020-02-29T23:59:59Z', '2020-03-01T19:59:59Z'],
      ['Mild 0', '2020-03-10T23:59:59Z', '2020-03-11T00:00Z'],
      ['Mild 1', '2020-03-11T00:00Z', null],
      ['Mild 2', '2020-03-02T00:00Z', '2020-03-06T00:00Z'],
      ['Mild 3', '2020-02-19T23:59:59Z', null],
    ])
      await change(
        `update risks set created_at = $3, resolved_at = $4, status = $5 where company_uuid = $1 and name = $2`,
        name,
        found,
        resolved,
        resolved ? 'resolved' : 'open',
      );
    await change(
      `update companies set created_at = '2020-03-03' where uuid in ($1, $2)`,
      idle.uuid,
    );
    for (const table of ['users', 'comments'])
      await change(`update ${table} set created_at = '2020-03-03' where company_uuid = $1`);
    await change(`insert into scans (company_uuid, trigger, status, created_at, finished_at)
      select $1, 'manual', status, '2020-03-03', '2020-03-04' from unnest('{complete,complete,failed,stopped}'::text[]) as status`);
    await change(`insert into takedowns (company_uuid, url, host, url_key, additional_information, status, outcome, created_at, started_at, finished_at)
      values ($1, 'a', 'a', 'a', '[]', 'finished', 'taken_down', '2020-02-28T00:00Z', '2020-02-28T00:00Z', '2020-03-02T00:00Z'),
        ($1, 'b', 'b', 'b', '[]', 'open', null, '2020-03-05', null, null)`);

    const figures = async (more = '') => {
      const { body } = await demo.staff.get(`/v1/kpis?from=2020-03-01&to=2020-03-10${more}`);
      return Object.fromEntries(
        body.data.map(({ key, value, previous }) => [key, [value, previous]]),
      );
    };
    const expected = {
      companies_added: [2, 0],
      users_added: [1, 0],
      scans_completed: [2, 0],
      scans_failed: [1, 0],
      risks_found: [3, 1],
      critical_risks_found: [1, 1],
      risks_resolved: [3, 0],
      time_to_resolve: [20, null],
      takedowns_requested: [1, 1],
      takedowns_finished: [1, 0],
      time_to_take_down: [72, null],
      customer_messages: [2, 0],
    };
    expect(await figures()).toEqual(expected);
    await change('update companies set is_demo = true where uuid = $1');
    expect(await figures()).toEqual(expected);
    expect(await figures('&with_demo=false')).toMatchObject({
      companies_added: [1, 0],
      risks_found: [0, 0],
    });
    const { client: real } = await addUser(demo, null, 'consultant');
    expect((await real.get('/v1/kpis')).body.with_demo).toBe(false);
    for (const period of ['from=2020-03-02&to=2020-03-01', 'from=2020-02-30', 'to=0000-01-01'])
      expect(await outcomeOf(demo.staff.get(`/v1/kpis?${period}`))).toBe('422 INVALID');
  });

  it('is closed to customers, even to one whose role has every permission', async () => {
    await rowsOf(
      demo,
      `insert into roles (name, reach, permissions) values ('everything', 'organisation', '[{"resource":"*","action":"*"}]')`,
    );
    const { client: mighty } = await addUser(demo, demo.companies.Northwind, 'everything');
    const [item] = await demo.staff.read('/v1/review-queue?kind=risk');
    const [[risk], [profile]] = [
      await demo.acmeVip.read('/v1/risks'),
      await demo.acmeVip.read('/v1/vip-profiles'),
    ];
    for (const client of [mighty, demo.acmeAdmin, demo.acmeVip]) {
      for (const path of ['kpis', 'conversations', 'review-queue'])
        expect(await outcomeOf(client.get(`/v1/${path}`))).toBe('403 FORBIDDEN');
      for (const decision of ['approve', 'reject', 'unreject']) {
        const one = client.post(`/v1/review-queue/${item.uuid}/${decision}`);
        const many = client.put('/v1/review-queue', { uuids: [item.uuid], decision });
        expect([await outcomeOf(one), await outcomeOf(many)]).toEqual(
          Array(2).fill('403 FORBIDDEN'),
        );
      }
      const fields = 'kpis { to } conversations { totalCount } reviewQueue { totalCount }';
      const { data, errors } = await client.graphql(`{ ${fields} workspace { ${fields} } }`);
      const none = { kpis: null, conversations: null, reviewQueue: null };
      expect(data).toEqual({ ...none, workspace: none });
      expect(errors.map(({ extensions }) => extensions.code)).toEqual(Array(3).fill('FORBIDDEN'));
      const { reviewItemsDecide } = await graphOf(
        client,
        'mutation ($id: ID!) { reviewItemsDecide(input: { ids: [$id], decision: APPROVE }) { userErrors { code } } }',
        { id: globalId('ReviewItem', item.uuid) },
      );
      expect(reviewItemsDecide.userErrors).toEqual([{ code: 'FORBIDDEN' }]);
      const closed = await graphOf(
        client,
        `mutation ($risk: ID!, $vip: ID!) {
          risk: riskConversationClose(input: { riskId: $risk }) { userErrors { code } }
          vip: vipConversationClose(input: { vipProfileId: $vip }) { userErrors { code } } }`,
        { risk: globalId('Risk', risk.uuid), vip: globalId('VipProfile', profile.uuid) },
      );
      const refusal = { userErrors: [{ code: 'FORBIDDEN' }] };
      expect(closed).toEqual({ risk: refusal, vip: refusal });
    }
  });

  it('takes the same upstream calls for each tracker at 10 companies and at 1,000', async () => {
    const screen = await screenQuery('DashboardScreenQuery');
    // Each tracker's ten rows are then of the same kinds at both sizes.
    await rowsOf(demo, 'delete from comments');
    const calls = [];
    for (const size of [10, 1000]) {
      await rowsOf(demo, MORE_COMPANIES, [size]);
      const counted = {};
      for (const [field, selection] of Object.entries(TRACKERS)) {
        const { One } = separateOperations(
          parse(`${screen} query One { workspace { ${selection} } }`),
        );
        const { data, errors, extensions } = await demo.staff.graphql(print(One));
        expect(errors).toBeUndefined();
        expect(data.workspace[field].nodes).toHaveLength(10);
        counted[field] = extensions.upstreamCalls;
      }
      calls.push(counted);
    }
    expect(calls[1]).toEqual(calls[0]);
  });
});
