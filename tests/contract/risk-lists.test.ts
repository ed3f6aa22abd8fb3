import { beforeAll, expect, it } from 'vitest';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { operationsOf } from './support/operations';
import { dataOf, namesIn, outcomeOf, totalOf, uuidsIn } from './support/replies';
import { daysAgo, nucleiFile } from './support/scan-files';

const FINDINGS = [
  { name: 'Log4Shell', host: 'shop.test.example', severity: 'critical', cve: 'CVE-2021-44228' },
  { name: '100% Open', host: 'shop.test.example', severity: 'high', at: daysAgo(40) },
  { name: '1000 Open', host: 'mail.test.example', severity: 'low' },
  { name: 'old_backup', host: 'mail.test.example', severity: 'low' },
  { name: 'old-backup', host: '192.0.2.9', severity: 'info', template: 'other-backup' },
];
const SCANNED = FINDINGS.map(({ name }) => name);
const CHATTER = 'C:\\chatter';

/** Query fields that choose companies or page the list. Other suites test those. */
const NOT_FILTERS =
  /^(page|limit|cursor|with_cursors|sort_by|order_by|uuids|review_status|(company|organisation)_uuid|all_companies)$/;

describeDemo('lists of risks', (demo) => {
  let company, colleague, risks, tag, person;

  beforeAll(async () => {
    company = await addCompany(demo);
    const { admin, adminUuid, uuid } = company;
    colleague = await addUser(demo, uuid, 'standardUser');
    await admin.importFile(nucleiFile(FINDINGS));
    tag = await dataOf(admin.post('/v1/tags', { name: 'Watched' }));
    const addPerson = `insert into people (company_uuid, name) values ($1, 'VIP') returning uuid`;
    [person] = await rowsOf(demo, addPerson, [uuid]);
    const [type] = await admin.read('/v1/risk-types?search=Threat');
    const entry = { name: CHATTER, status: 'investigating', severity_uuid: 'medium' };
    const links = { primary_tag_uuid: type.uuid, person_uuid: person.uuid, tag_uuids: [tag.uuid] };
    await dataOf(
      admin.post('/v1/intelligence', { ...entry, ...links, subject_value: '192.0.2.9' }),
    );

    risks = Object.fromEntries((await admin.read('/v1/risks')).map((risk) => [risk.name, risk]));
    const edit = (name: string, change: object) =>
      dataOf(admin.put('/v1/risks', { uuids: [risks[name].uuid], ...change }));
    await edit('Log4Shell', { assigned_uuid: adminUuid });
    await edit('1000 Open', { status: 'resolved', assigned_uuid: adminUuid });
    await edit('old_backup', { status: 'resolved', assigned_uuid: colleague.uuid });
    await edit('old_backup', { status: 'open' });
    await dataOf(admin.put('/v1/risks/read', { uuids: [risks.Log4Shell.uuid], read: true }));
    const backdate = `update risks set created_at = '2020-03-15T23:59:59Z' where uuid = $1`;
    await rowsOf(demo, backdate, [risks['100% Open'].uuid]);
    const exploit = `update risks set kev_cves = '{CVE-2099-0001}' where uuid = $1`;
    await rowsOf(demo, exploit, [risks['1000 Open'].uuid]);
  });

  async function expectMatches(query: string, names: string[]) {
    const { admin } = company;
    const expected = names.toSorted();
    expect.soft(namesIn(await admin.read(`/v1/risks?${query}`)).sort(), query).toEqual(expected);
    expect
      .soft(namesIn(await admin.read(`/v1/risks-grouped?${query}`)).sort(), query)
      .toEqual(expected);
    expect.soft(await totalOf(admin, `/v1/risks?${query}&limit=1`), query).toBe(names.length);
  }

  it('applies every filter alike to the rows, the groups and the total', async () => {
    const [shop] = await company.admin.read('/v1/assets?search=shop&type=sub_domain');
    const others = (...names: string[]) => [...SCANNED, CHATTER].filter((n) => !names.includes(n));
    const cases = {
      'status=resolved,investigating': ['1000 Open', CHATTER],
      'status[]=resolved&status[]=ignored': ['1000 Open'],
      'status=all&severity=all': others(),
      'severity=critical,2': ['Log4Shell', '100% Open'],
      [`severity=${risks[CHATTER].severity.uuid}`]: [CHATTER],
      'check_type=Research Team': [CHATTER],
      'riskable_type=Vulnerability': SCANNED,
      [`risk_type_uuid=${risks.Log4Shell.risk_type_uuid}`]: ['Log4Shell'],
      'name=old_backup': ['old_backup'],
      'affectable_type=ip_address': [CHATTER],
      [`affectable_uuid=${shop.uuid}`]: ['Log4Shell', '100% Open'],
      [`affectable_uuid=${risks['old-backup'].affectable_uuid}`]: ['old-backup'],
      'assigned_to=me': ['Log4Shell', '1000 Open'],
      'assigned_to=none': ['100% Open', 'old-backup', CHATTER],
      [`assigned_to=${colleague.uuid}`]: ['old_backup'],
      [`person_uuid=${person.uuid}`]: [CHATTER],
      [`tag_uuid=${tag.uuid}`]: [CHATTER],
      'cve=CVE-2021-44228': ['Log4Shell'],
      'known_exploited=true': ['1000 Open'],
      'known_exploited=false': others('1000 Open'),
      [`updated_since=${risks.old_backup.updated_at}&status=investigating`]: [CHATTER],
      'updated_since=2999-01-01T00:00:00Z': [],
      'unread=false': ['Log4Shell'],
      'unread=true': others('Log4Shell'),
      'date_from=2020-03-15&date_to=2020-03-15': ['100% Open'],
      'date_from=2020-03-16': others('100% Open'),
      'date_to=2020-03-14': [],
      'date_to=9999-12-31': others(),
      'queue=new': ['Log4Shell', 'old-backup'],
      'queue=reopened': ['old_backup'],
      'queue=overdue': ['100% Open'],
      'queue=mine': ['Log4Shell'],
      'search=open&status=open&severity=high': ['100% Open'],
    };
    for (const [query, names] of Object.entries(cases)) await expectMatches(query, names);

    const list = (await operationsOf(demo.staff)).find(({ label }) => label === 'GET /v1/risks');
    const tested = Object.keys(cases).flatMap((query) => [...new URLSearchParams(query).keys()]);
    const filters = Object.keys(list.inputs.query.properties).filter((f) => !NOT_FILTERS.test(f));
    expect(filters.filter((filter) => !tested.includes(filter))).toEqual([]);
  });

  it('searches the name, the asset and the CVE, and takes wildcards literally', async () => {
    const cases = {
      LOG4: ['Log4Shell'],
      'mail.test': ['1000 Open', 'old_backup'],
      'cve-2021-442': ['Log4Shell'],
      '100%': ['100% Open'],
      '%': ['100% Open'],
      [risks.Log4Shell.unique_id]: ['Log4Shell'],
      d_b: ['old_backup'],
      '\\': [CHATTER],
      "' or true --": [],
    };
    for (const [text, names] of Object.entries(cases)) {
      await expectMatches(`search=${encodeURIComponent(text)}`, names);
    }
    expect(await outcomeOf(company.admin.get('/v1/risks?search=%00'))).toBe('422 INVALID');
  });

  it('puts the worst first, and gives each risk its neighbours in any order', async () => {
    const { admin } = company;
    const levels = (await admin.read('/v1/risks')).map(({ severity }) => severity.level);
    expect(levels).toEqual([1, 2, 3, 4, 4, 5]);
    const queries = ['', 'sort_by=status&order_by=desc', 'sort_by=due_at', 'sort_by=created_at'];
    for (const query of [...queries, 'sort_by=affectable_name&status=open']) {
      const order = uuidsIn(await admin.read(`/v1/risks?${query}`));
      for (const [index, uuid] of order.entries()) {
        expect((await admin.read(`/v1/risks/${uuid}?${query}`)).navigation, query).toEqual({
          previous_reference: order[index - 1] ?? null,
          next_reference: order[index + 1] ?? null,
        });
      }
    }
    const outsider = await admin.read(`/v1/risks/${risks[CHATTER].uuid}?status=open`);
    expect(outsider.navigation).toEqual({
      previous_reference: risks['100% Open'].uuid,
      next_reference: risks.old_backup.uuid,
    });
  });

  it('keeps read flags for each user apart', async () => {
    const { client } = colleague;
    const { uuid } = risks.Log4Shell;
    const isRead = async (reader) => (await reader.read(`/v1/risks/${uuid}`)).read;
    const unread = async () =>
      (await client.read('/v1/risks-grouped?name=Log4Shell'))[0].grouped_unread_count;
    expect([await isRead(client), await unread()]).toEqual([false, 1]);
    for (const _twice of [1, 2]) {
      await dataOf(client.put('/v1/risks/read', { uuids: [uuid, uuid], read: true }));
    }
    expect([await isRead(client), await unread()]).toEqual([true, 0]);
    await dataOf(client.put('/v1/risks/read', { uuids: [uuid], read: false }));
    expect([await isRead(client), await isRead(company.admin)]).toEqual([false, true]);
  });

  it('queues the risks of every company in reach, only on request', async () => {
    const { Acme, Northwind } = demo.companies;
    const { partnerAdmin } = demo;
    const companiesIn = async (query: string) =>
      new Set((await partnerAdmin.read(`/v1/risks?limit=99&${query}`)).map((r) => r.company_uuid));
    const { organisation_uuid: organisation } = await partnerAdmin.read(`/v1/companies/${Acme}`);
    expect(await companiesIn('')).toEqual(new Set([Northwind]));
    expect(await companiesIn('all_companies=true')).toEqual(new Set([Acme, Northwind]));
    expect(await companiesIn(`organisation_uuid=${organisation}`)).toEqual(
      new Set([Acme, Northwind]),
    );
  });
});
