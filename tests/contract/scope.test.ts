import { expect, it } from 'vitest';
import { newAsset } from '../../api/features/assets/service';
import { SYSTEM } from '../../api/platform/access/actor';
import { insertMany } from '../../api/platform/database/bulk';
import { now } from '../../api/platform/time';
import { globalId } from '../../gateway/ids';
import { describeDemo } from '../harness/demo';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { dataOf, graphOf, namesIn, outcomeOf } from './support/replies';

const DOMAINS = '/v1/profiles/domains';
const RULES = '/v1/out-of-scope-assets';

describeDemo('scope', (demo) => {
  const addPro = () => addCompany(demo, { license: 'pro' });
  const standingOf = async (companyUuid: string, value: string) => {
    const query =
      'select standing, is_authorised from assets where company_uuid = $1 and value = $2';
    return (await rowsOf(demo, query, [companyUuid, value]))[0];
  };

  it('adds a domain as it was pasted, audits it and starts discovery', async () => {
    const { uuid, admin } = await addPro();
    const domain = await dataOf(admin.post(DOMAINS, { value: ' https://BÜCHER.example./shop ' }));
    expect(domain).toMatchObject({
      value: 'xn--bcher-kva.example',
      unicode: 'bücher.example',
      is_primary: true,
      is_verified: false,
    });
    expect(await standingOf(uuid, domain.value)).toEqual({
      standing: 'in_scope',
      is_authorised: false,
    });
    const actions = await rowsOf(demo, 'select action from audit_log where company_uuid = $1', [
      uuid,
    ]);
    expect(actions).toEqual(
      expect.arrayContaining([{ action: 'domain.added' }, { action: 'scan.started' }]),
    );

    expect(await admin.read(`${DOMAINS}?search=bücher`)).toEqual([domain]);
    expect((await admin.get(`${DOMAINS}/csv`)).text).toContain(
      'xn--bcher-kva.example,bücher.example,yes,no',
    );
    for (const [value, cause] of [
      ['me@bücher.example', 'already in scope'],
      ['github.io', 'public suffix'],
    ]) {
      expect((await admin.post(DOMAINS, { value })).body.fields.value[0]).toContain(cause);
    }
  });

  it('always has one primary domain, and removes all or nothing', async () => {
    const { uuid, admin } = await addPro();
    const added = [];
    for (const value of ['c.example', 'b.example', 'a.example'])
      added.push(await dataOf(admin.post(DOMAINS, { value })));
    const primary = async () => (await admin.read('/v1/profiles')).primary_domain;
    await dataOf(admin.put(`${DOMAINS}/${added[2].uuid}`, { is_primary: true }));
    expect(await primary()).toBe('a.example');
    expect(await outcomeOf(admin.put(`${DOMAINS}/${added[2].uuid}`, { is_primary: false }))).toBe(
      '422 INVALID',
    );

    expect(await outcomeOf(admin.delete(DOMAINS, { uuids: [added[2].uuid, uuid] }))).toBe(
      '404 NOT_FOUND',
    );
    expect(await primary()).toBe('a.example');
    await dataOf(admin.delete(`${DOMAINS}/${added[2].uuid}`));
    expect(await primary()).toBe('c.example');
    expect((await standingOf(uuid, 'a.example'))?.standing).not.toBe('in_scope');
  });

  it('lets two tenants hold one domain, each within its own limit', async () => {
    const [free, other] = [await addCompany(demo, { license: 'free' }), await addPro()];
    const theirs = await dataOf(other.admin.post(DOMAINS, { value: 'shared.example' }));
    const ours = await dataOf(free.admin.post(DOMAINS, { value: 'shared.example' }));
    expect(ours.dns_record.value).not.toBe(theirs.dns_record.value);
    expect(await outcomeOf(free.admin.post(DOMAINS, { value: 'more.example' }))).toBe(
      '422 LIMIT_REACHED',
    );
    expect(await outcomeOf(free.admin.get(`${DOMAINS}/${theirs.uuid}`))).toBe('404 NOT_FOUND');

    const { client: reader } = await addUser(demo, other.uuid, 'standardUser');
    expect(await reader.read(DOMAINS)).toEqual([theirs]);
    expect(await outcomeOf(reader.post(DOMAINS, { value: 'more.example' }))).toBe('403 FORBIDDEN');
  });

  it('leaves the authorisation of a range to staff', async () => {
    const { uuid, admin } = await addPro();
    const add = (value: string) => admin.post('/v1/ip-ranges', { value });
    expect((await add('192.0.2.0/30')).body.message).toContain('ALLOW_CIDRS');
    demo.services.settings.allowCidrs.push('192.0.2.0/24');
    const range = await dataOf(add('192.0.2.3/30'));
    expect(range).toMatchObject({ value: '192.0.2.0/30', address_count: 4, is_authorised: false });

    const path = `/v1/ip-ranges/${range.uuid}/authorisation`;
    expect(await outcomeOf(admin.post(path, { note: 'Trust me' }))).toBe('403 FORBIDDEN');
    expect(await outcomeOf(demo.staff.post(path, { note: ' ' }))).toBe('422 INVALID');
    await dataOf(demo.staff.post(path, { note: 'Signed letter' }));
    expect((await standingOf(uuid, range.value)).is_authorised).toBe(true);
    const within = await dataOf(add('192.0.2.1'));
    expect(within).toMatchObject({ is_authorised: true, authorised_through: range.value });

    expect(await outcomeOf(admin.delete(path))).toBe('403 FORBIDDEN');
    await dataOf(demo.staff.delete(path));
    expect((await standingOf(uuid, range.value)).is_authorised).toBe(false);
    expect((await admin.read('/v1/profiles')).unauthorised_ranges).toBe(2);
  });

  it('takes what a rule covers out of the inventory, until the rule goes', async () => {
    const { uuid, admin } = await addPro();
    await dataOf(admin.post(DOMAINS, { value: 'app.dev.rules.example' }));
    const rule = await dataOf(admin.post(RULES, { value: '*.DEV.rules.example', reason: '=1+1' }));
    expect((await standingOf(uuid, 'app.dev.rules.example')).standing).toBe('out_of_scope');
    expect((await admin.post(RULES, { value: rule.value })).body.message).toBe(
      'This asset filter already exists.',
    );
    expect((await admin.get(`${RULES}/csv`)).text).toContain("*.dev.rules.example,wildcard,'=1+1");
    const unstorable = admin.post(RULES, { value: 'b.rules.example', reason: '\u0000' });
    expect((await unstorable).status).toBe(422);
    await dataOf(admin.delete(`${RULES}/${rule.uuid}`));
    expect((await standingOf(uuid, 'app.dev.rules.example')).standing).toBe('in_scope');
  });

  it('keeps an unlisted technology private, and suggests what discovery saw', async () => {
    const [{ uuid, admin }, other] = [await addPro(), await addPro()];
    const path = `/v1/companies/${uuid}/technologies`;
    const names = ['NGINX', 'Ledger 9', 'ledger 9'];
    const chosen = await dataOf(admin.put(path, { technology_uuids: [], names }));
    expect(namesIn(chosen)).toEqual(['Ledger 9', 'nginx']);
    expect(await other.admin.read('/v1/technologies?search=ledger')).toEqual([]);
    const theft = other.admin.put(`/v1/companies/${other.uuid}/technologies`, {
      technology_uuids: [chosen[0].uuid],
    });
    expect(await outcomeOf(theft)).toBe('422 INVALID');

    await demo.services.transact(SYSTEM, ({ db }) =>
      insertMany(
        db,
        'assets',
        ['nginx', 'Caddy'].map((name) => ({
          ...newAsset({
            company_uuid: uuid,
            type: 'software',
            value: name,
            source: 'scope',
            first_seen_at: now(),
          }),
          standing: 'in_scope',
          facts: { software: { name, version: null, category: 'Web server' } },
        })),
      ),
    );
    expect(await admin.read(`/v1/companies/${uuid}/technology-suggestions`)).toEqual([
      { name: 'Caddy', asset_count: 1 },
    ]);

    await dataOf(admin.put(path, { technology_uuids: [] }));
    expect(await admin.read('/v1/technologies?search=ledger')).toEqual([]);
  });

  it('can be finished through GraphQL, with the steps that are not needed', async () => {
    const { uuid, admin } = await addPro();
    const companyId = globalId('Company', uuid);
    const { industries } = await graphOf(admin, '{ industries(search: "bank") { nodes { id } } }');
    const done = await graphOf(
      admin,
      `mutation ($companyId: ID!, $industryIds: [ID!]!) {
        refused: scopeDomainAdd(input: { value: "co.uk" }) { userErrors { field } }
        scopeDomainAdd(input: { value: "graph.example" }) { domain { isPrimary isVerified } }
        outOfScopeRuleAdd(input: { value: "192.0.2.9/24" }) { rule { kind value } }
        scopeStepSkip(input: { companyId: $companyId, step: IP_ADDRESS_RANGES, isSkipped: true }) { userErrors { code } }
        companyIndustriesChange(input: { companyId: $companyId, industryIds: $industryIds }) {
          company { industries { name } scopeDomains { totalCount } }
        }
      }`,
      { companyId, industryIds: [industries.nodes[0].id] },
    );
    expect(done).toEqual({
      refused: { userErrors: [{ field: 'value' }] },
      scopeDomainAdd: { domain: { isPrimary: true, isVerified: false } },
      outOfScopeRuleAdd: { rule: { kind: 'CIDR', value: '192.0.2.0/24' } },
      scopeStepSkip: { userErrors: [] },
      companyIndustriesChange: {
        company: { industries: [{ name: 'Banking' }], scopeDomains: { totalCount: 1 } },
      },
    });
    const path = `/v1/companies/${uuid}/configured-scope`;
    expect(await admin.read(path)).toEqual({
      domains: true,
      ip_address_ranges: true,
      out_of_scope: true,
      industries: true,
      technologies: false,
      brand_images: false,
      infrastructure_scanning: false,
      web_application_scanning: false,
      people: false,
      vips: false,
      search_terms: false,
      suppliers: false,
    });
    expect(await outcomeOf(admin.put(path, { step: 'domains', is_skipped: true }))).toBe(
      '422 INVALID',
    );

    const asVip = await graphOf(
      demo.acmeVip,
      '{ viewer { company { scopeProfile { domainLimit } } } }',
    );
    expect(asVip.viewer.company.scopeProfile).toBeNull();
  });

  it('lets only staff switch a source, and tells how it is doing', async () => {
    const stateOf = async () =>
      (await demo.staff.read('/v1/sources')).find(({ key }) => key === 'github').status;
    expect((await demo.staff.read('/v1/sources')).filter(({ enabled }) => enabled)).toEqual([]);
    expect(await stateOf()).toBe('DISABLED');
    expect(await outcomeOf(demo.acmeAdmin.get('/v1/sources'))).toBe('403 FORBIDDEN');
    expect(await outcomeOf(demo.acmeAdmin.put('/v1/sources/github', { enabled: true }))).toBe(
      '403 FORBIDDEN',
    );
    expect(await outcomeOf(demo.staff.put('/v1/sources/other', { enabled: true }))).toBe(
      '422 INVALID',
    );

    const { sourceSwitch } = await graphOf(
      demo.staff,
      'mutation { sourceSwitch(input: { key: GITHUB, isEnabled: true }) { source { status } } }',
    );
    expect(sourceSwitch.source.status).toBe('WARNING');
    for (const [outcome, status] of [
      ['last_checked_at = now(), last_succeeded_at = now()', 'OK'],
      [`last_error = 'It timed out.'`, 'WARNING'],
      [`last_succeeded_at = now() - interval '2 days'`, 'ERROR'],
    ]) {
      await rowsOf(demo, `update sources set ${outcome} where key = 'github'`);
      expect(await stateOf()).toBe(status);
    }
    const audited = await rowsOf(
      demo,
      `select changes from audit_log where action = 'source.enabled'`,
    );
    expect(audited).toEqual([{ changes: { keys: ['github'] } }]);
  });
});
