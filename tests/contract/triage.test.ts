import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser } from './support/accounts';
import { dataOf, namesIn, outcomeOf, totalOf, uuidsIn } from './support/replies';
import { nucleiFile } from './support/scan-files';
import { tenantRows } from './support/tenant-rows';

describeDemo('triage', (demo) => {
  /** Three risks named Weak, of which one is high, and one named Worst. */
  async function scannedCompany(fields = {}) {
    const company = await addCompany(demo, fields);
    await company.admin.importFile(
      nucleiFile([
        { name: 'Worst', host: 'a.test.example', severity: 'critical' },
        { name: 'Weak', host: 'a.test.example', severity: 'high' },
        { name: 'Weak', host: 'b.test.example', severity: 'low' },
        { name: 'Weak', host: 'c.test.example', severity: 'low' },
      ]),
    );
    return { ...company, uuids: uuidsIn(await company.admin.read('/v1/risks')) };
  }

  async function boardOf(client) {
    const cards = await client.read('/v1/risks-grouped?group_by=name,status&sort_by=name');
    return cards.map((card) => `${card.name} ${card.status} ${card.grouped_count}`);
  }

  const move = (client, fields: object) =>
    client.put('/v1/risks-grouped/status', { name: 'Weak', from_status: 'open', ...fields });

  it('changes the status, severity and assignee of several at once', async () => {
    const { admin, adminUuid, uuids } = await scannedCompany();
    const change = { status: 'mitigating', severity_uuid: 'medium', assigned_uuid: adminUuid };
    await dataOf(admin.put('/v1/risks', { uuids: uuids.slice(0, 2), ...change }));
    const changed = {
      status: 'mitigating',
      severity: { name: 'medium' },
      assigned_to: { uuid: adminUuid },
    };
    const untouched = { status: 'open', assigned_to: null };
    expect(await admin.read('/v1/risks')).toMatchObject([changed, changed, untouched, untouched]);
    expect(await dataOf(admin.post('/v1/risks/all/resolve'))).toEqual({ count: 4 });
    expect(await dataOf(demo.staff.delete('/v1/risks', { uuids }))).toEqual({ count: 4 });
    expect(await boardOf(admin)).toEqual([]);
  });

  it('changes nothing when any part of a bulk edit is refused', async () => {
    const { admin, adminUuid, uuid, uuids } = await scannedCompany();
    const { client: analyst } = await addUser(demo, uuid, 'standardUser');
    const other = await scannedCompany();
    const before = await tenantRows(demo, uuid);
    const status = 'resolved';
    const tooMany = Array.from({ length: 1001 }, () => uuids[0]);
    const both = { uuids: [...uuids, ...other.uuids], status };
    const refusals = [
      [admin, { uuids: [...uuids, randomUUID()], status }, '404 NOT_FOUND'],
      [admin, both, '404 NOT_FOUND'],
      [admin, { uuids, status, assigned_uuid: other.adminUuid }, '422 INVALID'],
      [demo.staff, { ...both, assigned_uuid: adminUuid }, '422 INVALID'],
      [admin, { uuids, status, resolved_comment: 'a\0b' }, '422 INVALID'],
      [admin, { uuids: tooMany, status }, '422 INVALID'],
      [admin, { uuids }, '422 INVALID'],
      [analyst, { uuids, status, severity_uuid: 'low' }, '403 FORBIDDEN'],
    ];
    for (const [client, body, outcome] of refusals) {
      expect(await outcomeOf(client.put('/v1/risks', body))).toBe(outcome);
    }
    const deletion = demo.staff.delete('/v1/risks', { uuids: [...uuids, randomUUID()] });
    expect(await outcomeOf(deletion)).toBe('404 NOT_FOUND');
    expect(await outcomeOf(admin.delete('/v1/risks', { uuids }))).toBe('403 FORBIDDEN');
    expect(await tenantRows(demo, uuid)).toEqual(before);
  });

  it('groups by name, worst first, and splits a name into cards by status', async () => {
    const { admin, uuids } = await scannedCompany();
    await dataOf(admin.post(`/v1/risks/${uuids[3]}/resolve`));
    const [worst, weak] = await admin.read('/v1/risks-grouped');
    expect(worst).toMatchObject({ name: 'Worst', status: 'open', uuid: uuids[0] });
    expect(weak).toMatchObject({
      status: 'mixed',
      grouped_count: 3,
      severity: { name: 'high' },
      severity_breakdown: { critical: 0, high: 1, medium: 0, low: 2, informational: 0 },
    });
    expect(weak.uuids.sort()).toEqual(uuids.slice(1).sort());
    expect(await boardOf(admin)).toEqual(['Weak open 2', 'Weak resolved 1', 'Worst open 1']);
    expect(await admin.read('/v1/risks/counts')).toMatchObject({ open: 3, resolved: 1 });
    expect(await admin.read('/v1/top-risks')).toMatchObject([{}, { grouped_count: 2 }]);
  });

  it('moves the card that was shown under a filter, and merges it with its namesake', async () => {
    const { admin } = await scannedCompany();
    const filter = { severity: ['low'] };
    await dataOf(move(admin, { status: 'mitigating', expected_count: 2, filter }));
    expect(await boardOf(admin)).toEqual(['Weak mitigating 2', 'Weak open 1', 'Worst open 1']);
    const merged = await dataOf(move(admin, { status: 'mitigating', expected_count: 1 }));
    expect(merged).toMatchObject({ count: 1, group: { status: 'mitigating', grouped_count: 3 } });
    expect(await boardOf(admin)).toEqual(['Weak mitigating 3', 'Worst open 1']);
  });

  it('refuses to move a card whose size has changed, also to the loser of a race', async () => {
    const { admin } = await scannedCompany();
    await admin.importFile(nucleiFile([{ name: 'Weak', host: 'd.test.example' }]));
    const stale = move(admin, { status: 'resolved', expected_count: 3 });
    expect(await outcomeOf(stale)).toBe('409 COUNT_CHANGED');
    expect(await boardOf(admin)).toEqual(['Weak open 4', 'Worst open 1']);

    const outcomes = await Promise.all(
      ['resolved', 'ignored', 'mitigating'].map((status) =>
        outcomeOf(move(admin, { status, expected_count: 4 })),
      ),
    );
    expect(outcomes.sort()).toEqual(['200', '409 COUNT_CHANGED', '409 COUNT_CHANGED']);
  });

  it('assigns only to the users that the picker offers, who can work on the risk', async () => {
    const partner = await addCompany(demo, { license: 'partner' }, 'partnerAdmin');
    const { admin, adminUuid, uuid, uuids } = await scannedCompany({
      organisation_uuid: partner.organisationUuid,
    });
    const candidates = {
      admin: adminUuid,
      analyst: (await addUser(demo, uuid, 'standardUser')).uuid,
      reader: (await addUser(demo, uuid, 'demoUser')).uuid,
      vip: (await addUser(demo, uuid, 'vipUser')).uuid,
      partner: partner.adminUuid,
      staff: (await demo.staff.read('/v1/users/me')).uuid,
    };
    const assignableBy = async (client) => {
      const offered = uuidsIn(await client.read(`/v1/users?assignable_in=${uuid}`));
      const accepted: string[] = [];
      for (const [name, user] of Object.entries(candidates)) {
        const reply = await client.put('/v1/risks/assignment', { uuids, assigned_uuid: user });
        expect(reply.status, name).toBe(offered.includes(user) ? 200 : 422);
        if (reply.status === 200) accepted.push(name);
      }
      return accepted;
    };
    expect(await assignableBy(demo.staff)).toEqual(['admin', 'analyst', 'staff']);
    await dataOf(admin.put(`/v1/companies/${uuid}/data-access`, { granted: true }));
    expect(await assignableBy(admin)).toEqual(['admin', 'analyst']);
    expect(await assignableBy(partner.admin)).toEqual(['admin', 'analyst', 'partner']);

    // The customer learns the name of an outsider who works on its risks, and no more.
    expect(await admin.read(`/v1/users?uuids=${partner.adminUuid}`)).toMatchObject([
      { name: 'Test partnerAdmin', email: null, company_uuid: null },
    ]);
    await dataOf(admin.put('/v1/risks/assignment', { uuids, assigned_uuid: null }));
    expect(await totalOf(admin, '/v1/risks?assigned_to=none')).toBe(4);
  });

  it('lets only its author change a comment', async () => {
    const { admin, uuid, uuids } = await scannedCompany();
    const { client: reader } = await addUser(demo, uuid, 'demoUser');
    const thread = `/v1/risks/${uuids[0]}/comments`;
    expect(await outcomeOf(admin.post(thread, { comment: ' ' }))).toBe('422 INVALID');
    expect(await outcomeOf(reader.post(thread, { comment: 'Hello' }))).toBe('403 FORBIDDEN');
    const path = `/v1/comments/${(await dataOf(admin.post(thread, { comment: 'First' }))).uuid}`;
    expect(await outcomeOf(demo.staff.put(path, { comment: 'Forged' }))).toBe('403 FORBIDDEN');
    expect(await outcomeOf(demo.staff.delete(path))).toBe('403 FORBIDDEN');
    await dataOf(admin.put(path, { comment: 'Second' }));
    expect(await reader.read(thread)).toMatchObject([
      { comment: 'Second', is_own: false, edited_at: expect.any(String) },
    ]);
    await dataOf(admin.delete(path));
    expect(await admin.read(`/v1/risks/${uuids[0]}`)).toMatchObject({ comments_count: 0 });
  });

  it('changes nothing that a customer can read when staff leave an internal note', async () => {
    const { admin, uuids } = await scannedCompany();
    const [risk] = uuids;
    const author = await addUser(demo, null, 'consultant');
    const thread = `/v1/risks/${risk}/comments`;
    const note = { comment: 'Between ourselves', is_internal: true };
    expect(await outcomeOf(admin.post(thread, note))).toBe('403 FORBIDDEN');
    const paths = [
      ...['risks', `risks/${risk}`, 'risks/csv', 'comments', 'comments/feed', 'activity-feed'],
      ...[`risks/${risk}/comments`, `activity-feed?risk_uuid=${risk}`, 'comments?search=Between'],
      ...[`batches/risk-comments?parents=${risk}`, `batches/risk-activity?parents=${risk}`],
      `users?uuids=${author.uuid}`,
    ];
    const readAll = () => Promise.all(paths.map((path) => admin.get(`/v1/${path}`)));
    const before = (await readAll()).map(({ text }) => [200, text]);

    const stored = await dataOf(author.client.post(thread, note));
    expect(stored).toMatchObject({ is_internal: true, notify: false });
    expect((await readAll()).map(({ status, text }) => [status, text])).toEqual(before);
    const [event] = await demo.staff.read(`/v1/activity-feed?risk_uuid=${risk}`);
    expect(event.description).toBe('Internal note');
    expect(await admin.read(`/v1/activity-feed?uuids=${event.uuid}`)).toEqual([]);
    expect(await outcomeOf(admin.get(`/v1/comments/${stored.uuid}`))).toBe('404 NOT_FOUND');
    expect(await demo.staff.read(`/v1/risks/${risk}`)).toMatchObject({ comments_count: 1 });
  });

  it('shows a large change as one line of the feed, and in the history of each risk', async () => {
    const { admin } = await addCompany(demo);
    const hosts = Array.from({ length: 12 }, (_, index) => `h${index}.test.example`);
    await admin.importFile(nucleiFile(hosts.map((host) => ({ host, name: 'Weak' }))));
    await dataOf(move(admin, { status: 'mitigating', expected_count: 12 }));
    expect(await admin.read('/v1/activity-feed')).toMatchObject([
      { subject: 'Weak (12)', description: 'Moved to mitigating' },
      { description: 'Imported: 12 new' },
    ]);
    const [risk] = await admin.read('/v1/risks');
    const history = await admin.read(`/v1/activity-feed?risk_uuid=${risk.uuid}`);
    expect(history.map(({ event }) => event)).toEqual(['risk.status_changed', 'risk.created']);
    expect(namesIn(await admin.read('/v1/top-risks'))).toEqual(['Weak']);
  });
});
