import { expect, it } from 'vitest';
import { stealerAgeJob } from '../../api/features/leaks/jobs';
import { MASK } from '../../api/features/leaks/masking';
import { addDays, now } from '../../api/platform/time';
import { describeDemo } from '../harness/demo';
import { addUser, rowsOf } from './support/accounts';
import { runJob } from './support/jobs';
import { csvOf, reveal, revealed, watchedCompany } from './support/leaks';
import { addVerifiedDomain } from './support/people';
import { dataOf, outcomeOf } from './support/replies';

const CREDENTIALS = '/v1/leaked-credentials';
const RESULTS = '/v1/dark-web-search-result';
const BY_SUBJECT = '?sort_by=affectable_name';
const ENTRY = { status: 'open', severity_uuid: 'medium' };

const credentials = (...rows) => csvOf('email,password,breach', ...rows);
const logins = (...rows) => csvOf('log,date,url,login,password', ...rows);

describeDemo('leaks', (demo) => {
  it("previews an export without a trace, and keeps only what is the company's", async () => {
    const { admin, domain, personal } = await watchedCompany(demo);
    const file = credentials(
      [`ann@${domain}`, 'one', 'ShopFront'],
      [`ann@${domain}`, 'two', 'shopfront.com'],
      [`bob@mail.${domain}`, '', 'OldForum'],
      [personal, 'three', 'Dating Site'],
      [`eve@not-${domain}`, 'four', 'ShopFront'],
      ['admin@acme.example', 'five', 'ShopFront'],
      ['broken', 'six', 'ShopFront'],
    );
    const dry = await admin.importFile(file, { dry_run: 'true' });
    expect(dry).toMatchObject({
      format: 'leak-export',
      records: 7,
      findings: 3,
      created: 3,
      rejected: 1,
    });
    expect(dry.preview.map(({ name, asset }) => `${name}|${asset}`).sort()).toEqual([
      `Credential leaked in OldForum|bob@mail.${domain}`,
      `Credential leaked in ShopFront|ann@${domain}`,
      'Leaked Credential|',
    ]);
    expect(await admin.read('/v1/people')).toHaveLength(1);

    expect(await admin.importFile(file)).toMatchObject({
      status: 'complete',
      findings: 3,
      created: 3,
    });
    expect(await admin.read(CREDENTIALS + BY_SUBJECT)).toMatchObject([
      { is_withheld: true, email: null, breach: null, passwords: [] },
      {
        email: `ann@${domain}`,
        passwords: [MASK, MASK],
        severity: { name: 'high' },
        profile_domain: { value: domain },
      },
      { passwords: [], severity: { name: 'low' }, breach: { uuid: null, title: 'OldForum' } },
    ]);
    expect(await admin.importFile(file)).toMatchObject({ created: 0, unchanged: 3 });
    expect(await demo.acmeAdmin.read(`${CREDENTIALS}?search=ShopFront`)).toEqual([]);
    expect(await rowsOf(demo, `select from breaches where title ilike '%shopfront%'`)).toEqual([]);
  });

  it('reopens a resolved credential for a new password only, and finds its breach later', async () => {
    const { admin, domain } = await watchedCompany(demo);
    const address = `ann@${domain}`;
    await admin.importFile(credentials([address, 'one', 'Late Arrival']));
    const [{ uuid }] = await admin.read(CREDENTIALS);
    await dataOf(admin.post(`${CREDENTIALS}/${uuid}/resolve`));
    await rowsOf(
      demo,
      `insert into breaches (key, title, description, data_classes, is_stealer_log, breached_at)
      values ('LateArrival', 'The Late Arrival', 'Told late.', '{Passwords}', false, '2020-02-03Z')`,
    );
    expect(await admin.importFile(credentials([address, 'one', 'LateArrival']))).toMatchObject({
      unchanged: 1,
    });
    expect(await admin.importFile(credentials([address, 'two', 'LateArrival']))).toMatchObject({
      reopened: 1,
    });
    expect(await admin.read(CREDENTIALS)).toMatchObject([
      {
        uuid,
        status: 'open',
        breach: { description: 'Told late.' },
        latest_breach_date: '2020-02-03T00:00:00.000Z',
      },
    ]);
  });

  it('reveals only with the role, the tick and a verified domain, and audits it', async () => {
    const { uuid, admin, adminUuid, vip, domain, personal } = await watchedCompany(demo);
    await dataOf(admin.post('/v1/people', { name: 'Anyone', emails: ['stranger@else.example'] }));
    await admin.importFile(
      credentials(
        [personal, 'home', 'A'],
        [`director@${domain}`, 'work', 'A'],
        ['stranger@else.example', 'theirs', 'A'],
      ),
    );
    const [guarded, work, unproven] = await admin.read(CREDENTIALS + BY_SUBJECT);
    const { client: plain } = await addUser(demo, uuid, 'accountAdmin');
    expect(await outcomeOf(reveal(plain, work))).toBe('403 FORBIDDEN');
    expect((await plain.read(`${CREDENTIALS}/${work.uuid}`)).cleartext.obstacle).toMatch(
      /darkWebUser/,
    );
    expect(await outcomeOf(reveal(admin, work, false))).toBe('422 INVALID');
    expect(await outcomeOf(reveal(demo.acmeAdmin, work))).toBe('404 NOT_FOUND');
    expect((await reveal(admin, unproven)).body.message).toMatch(/verified domain/);
    for (const other of [admin, demo.staff])
      expect(await outcomeOf(reveal(other, guarded))).toBe('403 FORBIDDEN');

    const reply = await reveal(admin, work);
    expect(reply.body.data.module_output).toBe(`director@${domain}  password: work`);
    expect(reply.headers.get('cache-control')).toBe('no-store');
    const audited = `select user_uuid, subject_uuids from audit_log where action = 'risk.cleartext_revealed' and company_uuid = $1`;
    expect(await rowsOf(demo, audited, [uuid])).toEqual([
      { user_uuid: adminUuid, subject_uuids: [work.uuid] },
    ]);
    expect([await revealed(vip, work), await revealed(demo.staff, work)]).toEqual([
      ['work'],
      ['work'],
    ]);
    // A VIP can list anyone's address as their own.
    expect((await reveal(vip, guarded)).body.message).toMatch(/verified domain/);
    await addVerifiedDomain(demo, uuid, 'home.example');
    expect(await revealed(vip, guarded)).toEqual(['home']);
    expect(await outcomeOf(reveal(admin, guarded))).toBe('403 FORBIDDEN');

    await rowsOf(demo, 'delete from profile_domains where company_uuid = $1', [uuid]);
    expect([await outcomeOf(reveal(admin, work)), await outcomeOf(reveal(vip, guarded))]).toEqual([
      '403 FORBIDDEN',
      '403 FORBIDDEN',
    ]);
    expect(await admin.read(CREDENTIALS)).toHaveLength(3);
  });

  it("divides a stealer log among its addresses, and keeps no stranger's password", async () => {
    const { admin, vip, domain, personal, personUuid } = await watchedCompany(demo);
    const day = addDays(now(), -89);
    await admin.importFile(
      logins(
        ['PC', day, 'https://bank.example/in?session=1', personal, 'bank'],
        ['PC', day, 'https://chat.example', `director@${domain}`, 'chat'],
        ['PC', day, `vpn.${domain}`, 'director', 'vpn'],
        ['PC', day, 'https://games.example', 'child', 'games'],
        ['Shopper', day, `https://shop.${domain}`, 'customer@else.example', 'shop'],
        ['Other', day, 'https://games.example', 'nobody@else.example', 'other'],
      ),
    );
    const [guarded, customer, work] = await admin.read(RESULTS + BY_SUBJECT);
    expect(guarded).toMatchObject({
      name: 'Stealer Log',
      exploited: true,
      stealer_log: null,
      stealer_log_results: [],
      checklist: [],
    });
    expect(work).toMatchObject({
      person_uuid: personUuid,
      is_guarded: false,
      stealer_log: { entry_count: 4 },
    });
    expect(await revealed(admin, work)).toEqual(['chat', 'vpn']);
    expect(customer.stealer_log_results).toMatchObject([
      { data: { login: 'customer@else.example', password: MASK } },
    ]);
    expect(await outcomeOf(reveal(admin, customer))).toBe('409 CONFLICT');

    const tick = (client, step: string) =>
      client.put(`${RESULTS}/${guarded.uuid}/checklist`, { step, is_done: true });
    expect(await outcomeOf(tick(admin, 'device'))).toBe('403 FORBIDDEN');
    expect(await outcomeOf(tick(vip, 'password:chat.example'))).toBe('422 INVALID');
    const { checklist, stealer_log_results: rows } = await dataOf(
      tick(vip, 'password:bank.example'),
    );
    expect(rows).toMatchObject([{ data: { url: 'https://bank.example/in' } }]);
    expect(checklist.map(({ key, is_done }) => key + (is_done ? '!' : ''))).toEqual([
      'device',
      'password:bank.example!',
      'password',
      'sessions',
      'mfa',
    ]);
  });

  it("does not free a stranger's password by a change of address", async () => {
    const { uuid, admin, domain } = await watchedCompany(demo);
    const email = 'stranger@else.example';
    await dataOf(admin.post('/v1/people', { name: 'Anyone', emails: [email] }));
    const fields = { ...ENTRY, company_uuid: uuid, email, breach_name: 'A', passwords: ['theirs'] };
    const made = await dataOf(demo.staff.post(CREDENTIALS, fields));
    const move = (rest) =>
      admin.put(`${CREDENTIALS}/${made.uuid}`, { email: `ann@${domain}`, ...rest });
    for (const rest of [{}, { passwords: [MASK] }])
      expect((await move(rest)).body.fields.email[0]).toMatch(/outside your verified domains/);
    await dataOf(move({ passwords: ['ours'] }));
    expect(await revealed(admin, made)).toEqual(['ours']);
  });

  it('keeps nothing of a log that was found only for an address outside strict email scope', async () => {
    const { uuid, admin, domain } = await watchedCompany(demo);
    await rowsOf(demo, 'update companies set strict_email_scope = true where uuid = $1', [uuid]);
    await admin.importFile(
      csvOf(
        'log,term,url,login,password',
        ['Unlisted', domain, 'https://chat.example', `leaver@${domain}`, 'x'],
        ['Listed', domain, 'https://chat.example', `director@${domain}`, 'x'],
      ),
    );
    expect(await admin.read(RESULTS)).toMatchObject([{ stealer_log: { filename: 'Listed' } }]);
  });

  it('takes neither a list of recipients nor a mask for a password', async () => {
    const { admin, domain } = await watchedCompany(demo);
    await admin.importFile(
      csvOf(
        'url,sample',
        ['https://a.example', `ann@${domain};x1`],
        ['https://b.example', `To: ann@${domain};müller@${domain};eve@else.example`],
      ),
    );
    const [pair, recipients] = await admin.read(`${RESULTS}?sort_by=severity`);
    expect(recipients).toMatchObject({ severity: { name: 'low' }, stealer_log_results: [] });
    expect(await rowsOf(demo, 'select from emails where address = $1', [`ller@${domain}`])).toEqual(
      [],
    );
    await dataOf(admin.put(`${RESULTS}/${pair.uuid}`, { sample: `${pair.sample}\nSeen again` }));
    expect((await admin.read(`${RESULTS}/${pair.uuid}`)).stealer_log_results).toHaveLength(1);
    expect(await revealed(admin, pair)).toEqual(['x1']);
  });

  it('counts a stealer log as exploited until it is 90 days old', async () => {
    const { uuid, admin, domain } = await watchedCompany(demo);
    const row = (log: string, date: string) => [log, date, 'a.example', `${log}@${domain}`, 'x'];
    await admin.importFile(
      logins(
        row('fresh', addDays(now(), -89.9)),
        row('old', addDays(now(), -90.1)),
        row('undated', ''),
      ),
    );
    const exploited = async () =>
      (await admin.read(RESULTS + BY_SUBJECT)).map((one) => one.exploited);
    const score = async () =>
      (await admin.graphql('{ viewer { company { threatScore { value } } } }')).data.viewer.company
        .threatScore.value;
    await runJob(demo, stealerAgeJob);
    expect([await exploited(), await score()]).toEqual([[true, false, false], 750]);
    await rowsOf(
      demo,
      `update dark_web_results set dated_at = dated_at - interval '1 day' where company_uuid = $1`,
      [uuid],
    );
    await runJob(demo, stealerAgeJob);
    expect([await exploited(), await score()]).toEqual([[false, false, false], 500]);
  });

  it("matches terms, guards a VIP's, and outlives a deleted term", async () => {
    const { admin, vip, personal, profileUuid } = await watchedCompany(demo);
    const term = await dataOf(admin.post('/v1/external-search-terms', { label: 'Project Kiln' }));
    await dataOf(
      vip.post(`/v1/vip-profiles/${profileUuid}/settings`, {
        type: 'dark_web_terms',
        value: 'Rose Cottage',
      }),
    );
    await admin.importFile(
      csvOf(
        'url,sample',
        ['https://a.example', `Plans of project kiln from ${personal}`],
        ['https://b.example', 'Photos of Rose Cottage'],
        ['https://c.example', 'Project Kilns'],
      ),
    );
    const all = await admin.read(RESULTS + BY_SUBJECT);
    expect(all.map((one) => one.is_withheld)).toEqual([true, true, false]);
    expect(JSON.stringify(all)).not.toMatch(/Rose|home\.example/);
    expect(all[2]).toMatchObject({
      sample: `Plans of project kiln from ${MASK}`,
      search_term: { value: term.uuid },
      safety: 'pending',
    });
    expect((await vip.read(RESULTS)).map((one) => one.search_term.label).sort()).toEqual([
      'Rose Cottage',
      personal,
    ]);
    await dataOf(admin.delete(`/v1/external-search-terms/${term.uuid}`));
    expect((await admin.read(`${RESULTS}/${all[2].uuid}`)).search_term).toEqual({
      value: null,
      label: 'Project Kiln',
    });
  });

  it('creates and edits a credential by hand, and keeps the passwords behind masks', async () => {
    const { admin, vip, domain, personal, personUuid } = await watchedCompany(demo);
    const create = (fields) =>
      admin.post(CREDENTIALS, {
        ...ENTRY,
        email: `ann@${domain}`,
        breach_name: 'ShopFront',
        ...fields,
      });
    const refusalOf = async (fields) => (await create(fields)).body.fields;
    expect(await refusalOf({ email: 'eve@else.example' })).toHaveProperty('email');
    expect(await refusalOf({ breach_name: undefined })).toHaveProperty('breach_name');
    expect(await refusalOf({ names: ['A', 'A'] })).toEqual({
      names: ['This value already exists'],
    });
    const made = await dataOf(create({ passwords: ['one', 'two'], vins: ['V1'], azure: true }));
    expect(await refusalOf({ person_uuid: personUuid })).toEqual({
      email: ["That address is another person's."],
    });
    const change = { passwords: [MASK, 'three'], breach_name: 'OldForum', email: `bob@${domain}` };
    expect(await dataOf(admin.put(`${CREDENTIALS}/${made.uuid}`, change))).toMatchObject({
      name: 'Credential leaked in OldForum',
      affectable_name: `bob@${domain}`,
      vins: ['V1'],
      azure: true,
    });
    expect(await revealed(admin, made)).toEqual(['one', 'three']);

    const guarded = await dataOf(
      create({ email: personal, passwords: ['home'], person_uuid: personUuid }),
    );
    expect(guarded).toMatchObject({ name: 'Leaked Credential', is_withheld: true, email: null });
    expect(await vip.read(`${CREDENTIALS}/${guarded.uuid}`)).toMatchObject({
      name: 'Credential leaked in ShopFront',
      email: personal,
    });
    expect(await outcomeOf(admin.put(`${CREDENTIALS}/${guarded.uuid}`, { passwords: [] }))).toBe(
      '403 FORBIDDEN',
    );
    await dataOf(demo.staff.delete(`${CREDENTIALS}/${made.uuid}`));
    expect(
      await rowsOf(demo, 'select from leaked_credentials where risk_uuid = $1', [made.uuid]),
    ).toEqual([]);
  });

  it("keeps an analyst's verdict apart from AI, until the link changes", async () => {
    const { admin, adminUuid } = await watchedCompany(demo);
    const term = await dataOf(admin.post('/v1/external-search-terms', { label: 'Project Kiln' }));
    const fields = {
      ...ENTRY,
      search_term_uuid: term.uuid,
      source: 'A forum',
      sample: 'Some plans',
    };
    expect(await outcomeOf(admin.post(RESULTS, { ...fields, url: 'javascript:alert(1)' }))).toBe(
      '422 INVALID',
    );
    const path = `${RESULTS}/${(await dataOf(admin.post(RESULTS, { ...fields, url: 'https://a.example/' }))).uuid}`;
    await dataOf(admin.put(`${path}/verdict`, { is_safe: false, note: 'Malware' }));
    expect(await dataOf(admin.put(path, { researcher_comment: 'Seen' }))).toMatchObject({
      safety: 'unsafe',
      ai_analysis_is_safe: null,
      analyst_verdict: { user_uuid: adminUuid },
      source: 'A forum',
      sample: 'Some plans',
    });
    expect(await dataOf(admin.put(path, { url: 'https://b.example/' }))).toMatchObject({
      safety: 'pending',
    });
  });
});
