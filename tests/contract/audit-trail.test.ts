import { expect, it } from 'vitest';
import { Client } from '../harness/client';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser } from './support/accounts';
import { dataOf, graphOf, totalOf } from './support/replies';

describeDemo('the audit trail', (demo) => {
  it('says who changed what in words, filters it, and exports it as text', async () => {
    const { admin, adminUuid, uuid } = await addCompany(demo);
    const user = await addUser(demo, uuid, 'standardUser');
    await dataOf(admin.put(`/v1/users/${user.uuid}`, { roles: ['demoUser'], mfa_required: true }));
    await dataOf(admin.post('/v1/tags', { name: '=SUM(A1)' }));
    const [tagged, changed] = await admin.read(`/v1/activity-log?user_uuid=${adminUuid}`);
    expect(tagged).toMatchObject({
      description: 'Tag created',
      subject: '=SUM(A1)',
      ip_address: '127.0.0.1',
    });
    expect(changed).toMatchObject({ subject: user.email, user_name: 'Test accountAdmin' });
    expect(changed.details).toEqual(
      expect.arrayContaining([
        { label: 'Roles', value: 'standardUser → demoUser' },
        { label: 'MFA required', value: 'no → yes' },
      ]),
    );
    const cases = {
      'event=tag.created,user.updated': 2,
      'search=tag created': 1,
      'by_people=false': 2,
      'date_to=2020-01-01': 0,
      'date_from=2020-01-01': 5,
    };
    for (const [query, total] of Object.entries(cases))
      expect(await totalOf(admin, `/v1/activity-log?${query}`), query).toBe(total);
    expect((await admin.read('/v1/activity-log/event-types')).map(({ event }) => event)).toEqual([
      'company.created',
      'tag.created',
      'user.created',
      'user.updated',
    ]);
    expect((await admin.get('/v1/activity-log/csv?event=tag.created')).text).toContain(
      ",tag.created,'=SUM(A1),",
    );
  });

  it("keeps from a customer the staff's addresses and their internal notes", async () => {
    const [risk] = await demo.acmeAdmin.read('/v1/risks?search=log4j');
    const before = await totalOf(demo.acmeAdmin, '/v1/activity-log');
    await dataOf(
      demo.staff.post(`/v1/risks/${risk.uuid}/comments`, { comment: 'Hush', is_internal: true }),
    );
    await dataOf(demo.staff.put('/v1/risks', { uuids: [risk.uuid], status: 'ignored' }));
    const entries = (await demo.acmeAdmin.get('/v1/activity-log?limit=1000')).body;
    expect(entries.meta.total).toBe(before + 1);
    expect(entries.data[0]).toMatchObject({
      subject: risk.name,
      user_name: 'Provider Admin',
      ip_address: null,
    });
    expect(await totalOf(demo.acmeAdmin, '/v1/activity-log?search=127.0.0.1')).toBe(0);
  });

  it('keeps from a customer the risks that are not published', async () => {
    const [risk] = await demo.acmeAdmin.read('/v1/risks?search=log4j');
    const mentions = async (by: Client) =>
      (await by.get('/v1/activity-log/csv')).text.includes(risk.name);
    await dataOf(demo.staff.post(`/v1/risks/${risk.uuid}/reject`));
    expect([await mentions(demo.staff), await mentions(demo.acmeAdmin)]).toEqual([true, false]);
  });

  it('records each way that a login goes, and a lockout once', async () => {
    const { admin, email } = await addCompany(demo);
    const client = await Client.signedIn(demo.url, email);
    await client.post('/v1/logout');
    for (let guess = 0; guess < 8; guess += 1)
      await client.post('/v1/login', { email, password: 'A-wrong-guess' });
    await client.post('/v1/login', { email: 'nobody@test.example', password: 'no' });
    const logins = await admin.read('/v1/login-audits?order_by=asc&limit=100');
    expect(logins.map(({ outcome }) => outcome)).toEqual([
      'succeeded',
      'succeeded',
      'ended',
      ...Array(5).fill('failed'),
      'locked_out',
    ]);
    expect(await demo.staff.read('/v1/login-audits?search=nobody@')).toMatchObject([
      { reason: 'Unknown address', company_uuid: null },
    ]);
    const { text } = await admin.get('/v1/login-audits/csv?outcome=failed');
    expect([text.trim().split('\n').length, text.includes('A-wrong-guess')]).toEqual([6, false]);
    const { users } = await graphOf(
      admin,
      '{ users { nodes { controls { lockedUntil canManage } } } }',
    );
    expect(users.nodes).toEqual([
      { controls: { lockedUntil: expect.any(String), canManage: false } },
    ]);
  });
});
