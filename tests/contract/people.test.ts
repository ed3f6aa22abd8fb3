import { expect, it } from 'vitest';
import { threatScore } from '../../api/features/threat-scores/formula';
import { describeDemo } from '../harness/demo';
import { addUser, rowsOf } from './support/accounts';
import { addVerifiedDomain, credential, workplace } from './support/people';
import { dataOf, graphOf, namesIn, outcomeOf, totalOf, uuidsIn } from './support/replies';
import { tenantRows } from './support/tenant-rows';

const PASSWORD = { passwords: ['invented'] };

describeDemo('people', (demo) => {
  it("derives identity from addresses, and follows the company's domains", async () => {
    const { uuid, admin, addPerson } = await workplace(demo);
    await addPerson('A', 'a@work.example', 'a@eu.work.example');
    await addPerson('B', 'b@work.example', 'b@home.example');
    await addPerson('C', 'c@notwork.example');
    const identities = async () => (await admin.read('/v1/people')).map((one) => one.identity_type);
    expect(await identities()).toEqual(['employee', 'mixed', 'external']);
    expect(await admin.read('/v1/people/stats')).toMatchObject({
      total: 3,
      vip: 0,
      employee: 1,
      mixed: 1,
      external: 1,
    });
    expect(
      namesIn(await admin.read('/v1/people?identity_type=mixed,external&search=home')),
    ).toEqual(['B']);
    await addVerifiedDomain(demo, uuid, 'notwork.example');
    expect(await identities()).toEqual(['employee', 'mixed', 'employee']);
    const taken = await admin.post('/v1/people', { name: 'D', emails: ['A@work.example'] });
    expect(taken.body.fields).toEqual({ emails: ['The email address has already been taken.'] });
    expect(await totalOf(admin, '/v1/people')).toBe(3);
  });

  it('keeps a leak by auto-scope and strict scope, and links it to a person who comes later', async () => {
    const { uuid, admin, leak, addPerson, risksOf } = await workplace(demo);
    const turn = (name: string, enabled: boolean) =>
      dataOf(admin.put(`/v1/companies/${uuid}/${name}`, { enabled }));
    const subjects = async () =>
      (await admin.read('/v1/risks?sort_by=affectable_name')).map((risk) => risk.affectable_name);
    await leak(
      credential('accounts.payable+shop@work.example', 'Shop'),
      credential('x@other.example', 'Shop'),
    );
    await turn('auto-scope-people', false);
    await leak(credential('later@work.example', 'Shop'));
    expect(namesIn(await admin.read('/v1/people'))).toEqual(['Accounts Payable']);
    const later = await addPerson('Later', 'later@work.example');
    expect([later.threat_score, (await risksOf(later)).length]).toEqual([50, 1]);

    await turn('auto-scope-people', true);
    await turn('strict-email-scope', true);
    await leak(
      credential('stranger@work.example', 'Forum'),
      credential('later@work.example', 'Forum'),
    );
    expect(await subjects()).toEqual([
      'accounts.payable+shop@work.example',
      'later@work.example',
      'later@work.example',
    ]);
    expect(await admin.read(`/v1/companies/${uuid}/strict-email-scope`)).toEqual({ enabled: true });

    await dataOf(admin.delete(`/v1/emails/${later.emails[0].uuid}`));
    expect([(await subjects()).length, await risksOf(later)]).toEqual([3, []]);
    expect((await admin.read(`/v1/people/${later.uuid}`)).threat_score).toBeNull();
  });

  it('scores each person by the shared formula, through every change of their risks', async () => {
    const { admin, leak, addPerson, risksOf } = await workplace(demo);
    const [a] = [await addPerson('A', 'a@work.example'), await addPerson('B', 'b@work.example')];
    await addPerson('Unseen', 'unseen@work.example');
    await leak(
      credential('a@work.example', 'One', PASSWORD),
      credential('a@work.example', 'Two'),
      credential('b@work.example', 'One'),
    );
    const ranking = async () =>
      (await admin.read('/v1/people?sort_by=threat_score')).map((one) => [
        one.name,
        one.threat_score,
      ]);
    const risks = await risksOf(a);
    const expected = threatScore(
      risks.map((risk) => ({ ...risk, severity: risk.severity.name, risk_count: 1 })),
    );
    expect(await ranking()).toEqual([
      ['A', expected.score],
      ['B', 50],
      ['Unseen', null],
    ]);
    expect((await admin.read(`/v1/people/${a.uuid}`)).plain_summary).toBe(
      '2 active risks: Leaked Credential (2). Start with the Leaked Credential that is rated high.',
    );
    await dataOf(admin.put('/v1/risks', { uuids: uuidsIn(risks), status: 'resolved' }));
    expect(await ranking()).toEqual([
      ['B', 50],
      ['A', 0],
      ['Unseen', null],
    ]);
  });

  it('combines and splits without losing a risk or a comment', async () => {
    const { admin, leak, addPerson, risksOf } = await workplace(demo);
    const kept = await addPerson('Kept', 'kept@work.example');
    const twin = await dataOf(
      admin.post('/v1/people', { name: 'Twin', department: 'hr', emails: ['twin@home.example'] }),
    );
    await leak(
      credential('kept@work.example', 'One'),
      credential('twin@home.example', 'Two', PASSWORD),
    );
    const [risk] = await risksOf(twin);
    await dataOf(admin.post(`/v1/risks/${risk.uuid}/comments`, { comment: 'Reset.' }));
    const typed = {
      name: 'Typed in',
      status: 'open',
      severity_uuid: 'low',
      primary_tag_uuid: risk.risk_type_uuid,
    };
    await dataOf(admin.post('/v1/intelligence', { ...typed, person_uuid: twin.uuid }));

    const one = await dataOf(
      admin.post('/v1/people/combine', { person_uuid: kept.uuid, uuids: [twin.uuid] }),
    );
    expect(one).toMatchObject({
      name: 'Kept',
      department: 'HR',
      identity_type: 'mixed',
      threat_score: 338,
    });
    expect([(await risksOf(kept)).length, await totalOf(admin, '/v1/people')]).toEqual([3, 1]);

    const split = await dataOf(
      admin.post('/v1/people/split', { name: 'Again', email_uuids: [twin.emails[0].uuid] }),
    );
    expect([split.original.threat_score, split.created.threat_score]).toEqual([75, 300]);
    expect(await risksOf(split.created)).toMatchObject([{ uuid: risk.uuid, comments_count: 1 }]);
    const mixed = { name: 'X', email_uuids: [kept.emails[0].uuid, twin.emails[0].uuid] };
    expect(await outcomeOf(admin.post('/v1/people/split', mixed))).toBe('422 INVALID');
  });

  it('uploads a list, takes its own export back unchanged, and names the lines that it skips', async () => {
    const { admin, addPerson } = await workplace(demo);
    await addPerson('Old Name', 'known@work.example');
    await addPerson('Other', 'other@work.example');
    const upload = (text: string) => admin.upload('/v1/people/csv', text);
    const list = [
      'First Name;Last Name;E-mail Address;Department',
      'New;Name;"Lead, Known <KNOWN@work.example>; known@home.example";it support',
      '=1+1;;sum@work.example;Workshop',
      ';;front.desk@work.example;',
      'No;Address;;',
      'Both;;other@work.example known@work.example;',
    ];
    expect(await dataOf(upload(list.join('\r\n')))).toEqual({
      created: 2,
      updated: 1,
      unchanged: 0,
      skipped: [
        { row: 5, reason: 'It has no Email.' },
        { row: 6, reason: 'Its addresses belong to two people. Combine them first.' },
      ],
    });
    const { text } = await admin.get('/v1/people/csv');
    expect(text).toContain("'=1+1,sum@work.example,Workshop,employee");
    expect(text).toContain('New Name,"known@work.example; known@home.example",IT Support,mixed');
    expect(await dataOf(upload(text))).toEqual({
      created: 0,
      updated: 0,
      unchanged: 4,
      skipped: [],
    });

    expect((await upload('Email\nnot-one\n')).body.message).toContain(
      'Line 2: "not-one" is not an email address.',
    );
    expect((await upload('Name\nNobody\n')).body.message).toContain('no column named "Email"');
    expect(await totalOf(admin, '/v1/people')).toBe(4);
  });

  it('holds a person to 50 addresses, however they come', async () => {
    const { admin, addPerson } = await workplace(demo);
    const addresses = Array.from({ length: 50 }, (_, index) => `full${index}@work.example`);
    const full = await addPerson('Full', ...addresses);
    const other = await addPerson('Other', 'other@work.example');
    const combined = await admin.post('/v1/people/combine', {
      person_uuid: full.uuid,
      uuids: [other.uuid],
    });
    const moved = await admin.put(`/v1/emails/${other.emails[0].uuid}`, { person_uuid: full.uuid });
    const { skipped } = await dataOf(
      admin.upload('/v1/people/csv', `Email\n${addresses[0]} more@work.example`),
    );
    expect([combined.body.message, moved.body.message, skipped[0]?.reason]).toEqual(
      Array(3).fill('A person can have at most 50 addresses.'),
    );
  });

  it('erases a person from every table, and keeps them from coming back', async () => {
    const { uuid, admin, leak, addPerson, risksOf, promote } = await workplace(demo);
    const person = await addPerson('Zebra Leaver', 'zebra@work.example', 'zebra@home.example');
    const stayer = await addPerson('Stayer', 'stayer@work.example');
    const leaks = ['zebra@work.example', 'zebra@home.example', 'stayer@work.example'].map(
      (address) => credential(address, 'Shop', PASSWORD),
    );
    await leak(...leaks, credential('zebra@work.example', 'Deleted Earlier'));
    const [deleted, open] = await admin.read('/v1/risks?search=zebra@work&sort_by=name');
    await dataOf(demo.staff.delete(`/v1/risks/${deleted.uuid}`));
    await dataOf(
      demo.staff.post(`/v1/risks/${open.uuid}/comments`, { comment: 'zebra', is_internal: true }),
    );
    await dataOf(admin.post(`/v1/risks/${open.uuid}/resolve`, { resolved_comment: 'Told zebra.' }));
    await admin.importFile('Email,Breach\nzebra@work.example,Previewed', { dry_run: 'true' });
    await dataOf(admin.put(`/v1/companies/${uuid}/auto-scope-people`, { enabled: false }));
    const typed = {
      email: 'typo@work.example',
      breach_name: 'Typed',
      status: 'open',
      severity_uuid: 'low',
    };
    const mistyped = await dataOf(admin.post('/v1/leaked-credentials', typed));
    await dataOf(
      admin.put(`/v1/leaked-credentials/${mistyped.uuid}`, { email: 'zebra@work.example' }),
    );
    const { vip, profile } = await promote(person);
    await dataOf(
      vip.post(`${profile}/settings`, { type: 'dark_web_terms', value: 'zebra stripes' }),
    );
    await dataOf(vip.post(`${profile}/comments`, { comment: 'zebra here' }));
    const { client: analyst } = await addUser(demo, uuid, 'standardUser');
    expect(await outcomeOf(analyst.delete(`/v1/people/${person.uuid}`))).toBe('403 FORBIDDEN');

    await dataOf(admin.delete(`/v1/people/${person.uuid}`));
    await leak(...leaks);
    expect(
      (await dataOf(admin.upload('/v1/people/csv', 'Email\nzebra@work.example\n'))).skipped,
    ).toHaveLength(1);
    expect(JSON.stringify(await tenantRows(demo, uuid))).not.toMatch(/zebra/i);
    expect(
      await rowsOf(
        demo,
        `select changes from audit_log where action = 'person.erased' and company_uuid = $1`,
        [uuid],
      ),
    ).toEqual([{ changes: { risks: 3 } }]);
    expect([
      await totalOf(admin, '/v1/risks'),
      (await risksOf(stayer)).length,
      await totalOf(vip, '/v1/risks'),
    ]).toEqual([1, 1, 0]);

    const returned = await addPerson('Returned', 'zebra@work.example');
    await leak(...leaks);
    expect(await risksOf(returned)).toHaveLength(1);
  });

  it('joins people in the graph by the risks that they share, worst first', async () => {
    const { admin, leak, addPerson } = await workplace(demo);
    const [a, b] = [await addPerson('A', 'a@work.example'), await addPerson('B', 'b@home.example')];
    await addPerson('C', 'c@work.example');
    await leak(
      credential('a@work.example', 'Shop'),
      credential('b@home.example', 'Shop', PASSWORD),
    );
    const graph = (query = '') => admin.read(`/v1/people-visualisation?${query}`);
    const { people, risks, edges } = await graph();
    expect(people.map(({ label }) => label)).toEqual(['B', 'A', 'C']);
    expect(risks).toMatchObject([{ severity: 'high' }]);
    expect(edges).toMatchObject([
      { from: b.uuid, to: risks[0].uuid, severity: 'high' },
      { from: a.uuid, to: risks[0].uuid, severity: 'low' },
    ]);
    expect(await graph('limit=1')).toMatchObject({
      total: 3,
      people: [{ label: 'B' }],
      edges: [{ from: b.uuid }],
    });
    expect(await graph('severity=low')).toMatchObject({
      people: [{ label: 'A' }],
      risks: [{ severity: 'low' }],
    });
    expect((await graph('identity_type=employee')).total).toBe(2);
  });

  it('answers the graph in as many calls for many people as for one', async () => {
    const query = `query ($first: Int) { viewer { company { people(first: $first, sort: { key: THREAT_SCORE }) { nodes {
      name risks { nodes { person { name } } } vipProfile { topTags { name } geolocationRisks { city } messages { totalCount } } } } } } }`;
    const [one, all] = [
      await demo.acmeAdmin.graphql(query, { first: 1 }),
      await demo.acmeAdmin.graphql(query, { first: 50 }),
    ];
    expect(all.extensions).toEqual(one.extensions);
    const { viewer } = await graphOf(demo.acmeAdmin, query, { first: 50 });
    const { nodes } = viewer.company.people;
    expect(nodes.length).toBeGreaterThan(9);
    for (const { name, risks } of nodes)
      expect(risks.nodes.filter(({ person }) => person.name !== name)).toEqual([]);
  });
});
