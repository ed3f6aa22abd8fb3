import { expect, it } from 'vitest';
import { describeDemo } from '../harness/demo';
import { addCompany } from './support/accounts';
import { dataOf, outcomeOf } from './support/replies';
import { nucleiFile } from './support/scan-files';
import { raiseLookalike } from './support/takedowns';

const ID = /^([a-z0-9-]+)--[\da-f]{8}-[\da-f]{4}-[45][\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;
const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

describeDemo('the STIX export', (demo) => {
  const objectsFor = async (client, query = '') =>
    JSON.parse((await client.get(`/v1/risks/stix${query}`)).text).objects;

  it('is a bundle whose ids are unique and lasting, and whose references resolve', async () => {
    const objects = await objectsFor(demo.acmeAdmin);
    const ids = objects.map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(objects.map(({ type }) => type)).toEqual(
      expect.arrayContaining([
        'identity',
        'vulnerability',
        'infrastructure',
        'domain-name',
        'indicator',
        'incident',
      ]),
    );
    for (const object of objects) {
      expect([ID.exec(object.id)?.[1], object.spec_version]).toEqual([object.type, '2.1']);
      if (!object.value) expect(object.created).toMatch(TIME);
      expect(Object.values(object).filter((value) => value === null || value.length === 0)).toEqual(
        [],
      );
      const references = [object.source_ref, object.target_ref, object.object_marking_refs];
      for (const reference of references.flat().filter(Boolean)) expect(ids).toContain(reference);
    }
    expect(objects.find(({ type }) => type === 'indicator').pattern).toMatch(
      /^\[domain-name:value = '[\w.-]+'\]$/,
    );
    expect(await objectsFor(demo.acmeAdmin)).toEqual(objects);
  });

  it('leaves out guarded risks, even for their VIP, and refuses the free licence', async () => {
    const guarded = (await demo.acmeVip.read('/v1/risks?limit=100')).filter(
      (risk) => risk.is_guarded,
    );
    expect(guarded).not.toEqual([]);
    for (const client of [demo.acmeAdmin, demo.acmeVip]) {
      const text = JSON.stringify(await objectsFor(client));
      for (const { uuid } of guarded) expect(text).not.toContain(uuid);
    }
    expect(await outcomeOf(demo.freeAdmin.get('/v1/risks/stix'))).toBe('403 UPGRADE_REQUIRED');
  });

  it('ends the indicator of a look-alike that is ignored', async () => {
    const { admin, uuid } = await addCompany(demo, { license: 'pro' });
    const risk = await raiseLookalike(demo, uuid, 'harmless.example', 'misconfiguration');
    const indicator = async () =>
      (await objectsFor(admin)).find(({ type }) => type === 'indicator');
    expect(await indicator()).not.toHaveProperty('valid_until');
    await dataOf(admin.put('/v1/risks', { uuids: [risk], status: 'ignored' }));
    expect((await indicator()).valid_until).toMatch(TIME);
  });

  it('follows the filters, past the first page', async () => {
    const { admin } = await addCompany(demo, { license: 'pro' });
    const host = 'www.work.example';
    const many = Array.from({ length: 1005 }, (_, index) => ({ host, name: `Flaw ${index}` }));
    await admin.importFile(
      nucleiFile([
        ...many,
        { host, name: 'Log4Shell', severity: 'critical', cve: 'CVE-2021-44228' },
      ]),
    );
    const flaws = async (query?: string) =>
      (await objectsFor(admin, query)).filter(({ type }) => type === 'vulnerability');
    expect(await flaws()).toHaveLength(1006);
    expect(await flaws('?severity=critical')).toMatchObject([
      { external_references: [{}, { source_name: 'cve', external_id: 'CVE-2021-44228' }] },
    ]);
  });
});
