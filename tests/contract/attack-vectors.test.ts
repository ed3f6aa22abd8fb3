import { expect, it } from 'vitest';
import { demoObservation } from '../../api/features/demo/findings';
import { recordObservations } from '../../api/features/risks/sightings';
import { SYSTEM } from '../../api/platform/access/actor';
import { globalId } from '../../gateway/ids';
import { describeDemo } from '../harness/demo';
import { addCompany } from './support/accounts';
import { credential, leak } from './support/people';
import { dataOf, graphOf, outcomeOf } from './support/replies';
import { daysAgo, nmapFile, nucleiFile } from './support/scan-files';

describeDemo('attack vectors', (demo) => {
  const vectorsOf = (admin) => admin.read('/v1/attack-vectors?limit=100');
  const statesOf = async (admin) =>
    (await vectorsOf(admin))
      .map(({ rule, subject, status }) => `${rule} ${subject} ${status}`)
      .sort();
  const resolve = (admin, uuid: string) => dataOf(admin.post(`/v1/risks/${uuid}/resolve`));
  const raise = (companyUuid: string, host: string, rule: string) =>
    demo.services.transact(SYSTEM, (scope) =>
      recordObservations(
        scope,
        { companyUuid, source: 'test', seenAt: daysAgo(0) },
        [{ ...demoObservation('hsts', host, daysAgo(0)), port: null, rule, name: rule }],
        { action: 'risk.checked' },
      ),
    );

  it('joins leaked passwords to each login, and closes and opens with them', async () => {
    const { admin, uuid } = await addCompany(demo, { license: 'pro' });
    await dataOf(admin.post('/v1/people', { name: 'Clerk', emails: ['clerk@mail.example'] }));
    const desktop = [{ port: 3389, service: 'ms-wbt-server' }];
    await admin.importFile(nmapFile({ '192.0.2.1': desktop, '192.0.2.2': desktop }, daysAgo(1)));
    await leak(demo, uuid, credential('clerk@mail.example', 'No Password'));
    expect(await vectorsOf(admin)).toEqual([]);

    await leak(
      demo,
      uuid,
      ...['One', 'Two'].map((breach) =>
        credential('clerk@mail.example', breach, { passwords: ['invented-1'] }),
      ),
    );
    const [first, second] = await vectorsOf(admin);
    expect(first).toMatchObject({
      subject: '192.0.2.1:3389',
      status: 'open',
      severity: { name: 'high' },
    });
    expect(
      first.steps.map(({ risk_count, is_fix, techniques }) => [
        risk_count,
        is_fix,
        techniques[0].id,
      ]),
    ).toEqual([
      [2, false, 'T1589.001'],
      [1, true, 'T1133'],
      [0, false, 'T1078'],
    ]);

    await resolve(admin, first.steps[1].risk_uuids[0]);
    await resolve(admin, first.steps[0].risk_uuids[0]);
    expect(await vectorsOf(admin)).toMatchObject([
      { uuid: second.uuid, status: 'open', steps: [{ risk_count: 1 }, {}, {}] },
      {
        uuid: first.uuid,
        status: 'closed',
        steps: [{ is_broken: false }, { is_broken: true }, {}],
      },
    ]);
    await dataOf(
      admin.put('/v1/risks', { uuids: [first.steps[0].risk_uuids[1]], status: 'ignored' }),
    );
    expect(await admin.read('/v1/attack-vectors?status=open')).toEqual([]);
    await dataOf(admin.post(`/v1/risks/${first.steps[0].risk_uuids[0]}/unresolve`));
    expect(await admin.read('/v1/attack-vectors?status=open')).toMatchObject([
      { uuid: second.uuid },
    ]);

    const events = (await admin.read('/v1/activity-feed?limit=100')).filter(
      (event) => event.subject_uuid === second.uuid,
    );
    expect(events.map(({ event }) => event)).toEqual([
      'attack_vector.opened',
      'attack_vector.closed',
      'attack_vector.opened',
    ]);
  });

  it('follows a password that is typed into a credential later', async () => {
    const { admin } = await addCompany(demo, { license: 'pro' });
    const email = 'clerk@mail.example';
    await dataOf(admin.post('/v1/people', { name: 'Clerk', emails: [email] }));
    await admin.importFile(nucleiFile([{ host: 'vpn.d.example', name: 'VPN Login' }]));
    const typed = { email, breach_name: 'Shop', status: 'open', severity_uuid: 'high' };
    const { uuid } = await dataOf(admin.post('/v1/leaked-credentials', typed));
    expect(await statesOf(admin)).toEqual([]);
    await dataOf(admin.put(`/v1/leaked-credentials/${uuid}`, { passwords: ['invented'] }));
    expect(await statesOf(admin)).toEqual(['password-and-login vpn.d.example:443 open']);
  });

  it('opens 200 of a rule, and closes none of them to make room', async () => {
    const { admin } = await addCompany(demo, { license: 'pro' });
    const hosts = Array.from({ length: 201 }, (_, index) => `h${index}.e.example`);
    await admin.importFile(
      nucleiFile(hosts.map((host) => ({ host, name: 'Grafana Default Login' }))),
    );
    const openOnes = async () =>
      (await admin.read('/v1/attack-vectors?status=open&limit=1000'))
        .map(({ uuid }) => uuid)
        .sort();
    const [first] = await vectorsOf(admin);
    const [risk] = first.steps[1].risk_uuids;
    await resolve(admin, risk);
    const open = await openOnes();
    expect([open.length, open.includes(first.uuid)]).toEqual([200, false]);
    await dataOf(admin.post(`/v1/risks/${risk}/unresolve`));
    expect(await openOnes()).toEqual(open);
  });

  it('needs every link of a rule, on assets that are in scope', async () => {
    const { admin, uuid } = await addCompany(demo, { license: 'pro' });
    await raise(uuid, 'a.example', 'dmarc-not-enforced');
    await admin.importFile(
      nmapFile({ '192.0.2.3': [{ port: 5432, service: 'postgresql' }] }, daysAgo(1)),
    );
    expect(await statesOf(admin)).toEqual([]);

    await raise(uuid, 'a-mail.example', 'typo-squatting-mx');
    await raise(uuid, 'old.a.example', 'dangling-cname');
    await admin.importFile(
      nucleiFile([
        { host: 'www.a.example', name: 'Git Config' },
        { host: 'ci.a.example', name: 'Grafana Default Login' },
      ]),
    );
    expect(await statesOf(admin)).toEqual([
      'dangling-name old.a.example open',
      'default-login ci.a.example:443 open',
      'secrets-and-database 192.0.2.3:5432 open',
      'spoofing-and-look-alike a.example open',
    ]);
    await dataOf(admin.post('/v1/out-of-scope-assets', { value: 'www.a.example' }));
    expect(await statesOf(admin)).toContain('secrets-and-database 192.0.2.3:5432 closed');
  });

  it("shows a VIP's stealer log without its details, and the VIP no vector at all", async () => {
    const { company } = await graphOf(
      demo.acmeAdmin,
      `{ company(uuid: "${demo.companies.Acme}") { attackVectors(filter: { search: "Executive" }) { nodes { rule subject steps { risks { name assetName isWithheld } } } } } }`,
    );
    expect(company.attackVectors.nodes).toEqual([
      {
        rule: 'stealer-log-and-vip',
        subject: 'Acme Executive',
        steps: [
          { risks: [{ name: 'Stealer Log', assetName: null, isWithheld: true }] },
          { risks: [] },
          { risks: [] },
        ],
      },
    ]);
    const guarded = (await demo.acmeVip.read('/v1/risks'))
      .filter((risk) => risk.is_guarded)
      .map(({ uuid }) => uuid);
    const others = (await vectorsOf(demo.acmeAdmin)).filter(
      ({ rule }) => rule === 'password-and-login',
    );
    expect(others.length).toBeGreaterThan(0);
    expect(
      others.flatMap(({ steps }) => steps[0].risk_uuids).filter((uuid) => guarded.includes(uuid)),
    ).toEqual([]);
    expect(await vectorsOf(demo.acmeVip)).toEqual([]);
  });

  it('opens when someone with a stealer log becomes a VIP, and goes when they are erased', async () => {
    const [engineer] = await demo.acmeAdmin.read('/v1/people?search=Engineer');
    const found = () => demo.acmeAdmin.read('/v1/attack-vectors?search=Engineer');
    await dataOf(demo.acmeAdmin.post('/v1/vip-profiles', { person_uuid: engineer.uuid }));
    expect(await found()).toMatchObject([{ status: 'open', severity: { name: 'high' } }]);
    expect((await demo.acmeAdmin.delete(`/v1/people/${engineer.uuid}`)).status).toBeLessThan(300);
    expect(await found()).toEqual([]);
  });

  it('lets staff alone write one, which follows its risks too', async () => {
    const { admin, uuid } = await addCompany(demo, { license: 'pro' });
    await admin.importFile(
      nucleiFile([
        { host: 'b.example', name: 'First' },
        { host: 'b.example', name: 'Second' },
      ]),
    );
    const [one, two] = await admin.read('/v1/risks');
    const [foreign] = await demo.acmeAdmin.read('/v1/risks');
    const fields = (...uuids: string[]) => ({
      name: 'Ours',
      severity_uuid: 'high',
      fix: 'Mend it.',
      steps: [
        { title: 'Look', techniques: ['t1190', 'T9999'] },
        { title: 'Enter', risk_uuids: uuids },
      ],
    });
    const write = (client, ...uuids: string[]) =>
      client.post('/v1/attack-vectors', { company_uuid: uuid, ...fields(...uuids) });
    expect(await outcomeOf(write(admin, one.uuid))).toBe('403 FORBIDDEN');
    expect((await write(demo.staff, foreign.uuid)).body.message).toContain(
      "not among this company's",
    );
    expect((await write(demo.staff)).body.message).toContain('Link at least one step');

    const vector = await dataOf(write(demo.staff, one.uuid));
    expect(vector.steps).toMatchObject([
      {
        is_fix: false,
        techniques: [{ name: 'Exploit Public-Facing Application' }, { id: 'T9999', name: null }],
      },
      { is_fix: true },
    ]);
    await resolve(admin, one.uuid);
    expect(await statesOf(admin)).toEqual(['null b.example:443 closed']);
    expect(
      await dataOf(demo.staff.put(`/v1/attack-vectors/${vector.uuid}`, fields(two.uuid))),
    ).toMatchObject({ status: 'open' });
    const linked = async () => {
      const { node } = await graphOf(
        demo.staff,
        `{ node(id: "${globalId('AttackVector', vector.uuid)}") { ... on AttackVector { steps { risks { uuid } } } } }`,
      );
      return node.steps[1].risks;
    };
    expect(await linked()).toEqual([{ uuid: two.uuid }]);
    await dataOf(demo.staff.post(`/v1/risks/${two.uuid}/reject`));
    expect(await linked()).toEqual([]);
    const [ruled] = await vectorsOf(demo.acmeAdmin);
    expect(await outcomeOf(demo.staff.delete(`/v1/attack-vectors/${ruled.uuid}`))).toBe(
      '409 CONFLICT',
    );
    await demo.staff.delete(`/v1/attack-vectors/${vector.uuid}`);
    expect(await vectorsOf(admin)).toEqual([]);
  });

  it('withholds them from a free licence', async () => {
    const { admin, uuid } = await addCompany(demo, { license: 'free' });
    await raise(uuid, 'old.c.example', 'dangling-cname');
    const [{ steps }] = await demo.staff.read(`/v1/attack-vectors?company_uuid=${uuid}`);
    await dataOf(
      demo.staff.post('/v1/attack-vectors', {
        company_uuid: uuid,
        name: 'Written',
        severity_uuid: 'high',
        fix: 'Mend it.',
        steps: steps.map(({ title, risk_uuids }) => ({ title, risk_uuids })),
      }),
    );
    expect(await vectorsOf(admin)).toEqual([]);
    expect((await admin.read('/v1/activity-feed')).map(({ type }) => type)).not.toContain(
      'attack_vector',
    );
  });
});
