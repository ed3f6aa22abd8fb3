import { expect, it } from 'vitest';
import { supplierScheduleJob } from '../../api/features/supplier-ratings/jobs';
import { refreshIntel } from '../../api/features/supplier-ratings/recording';
import { SYSTEM } from '../../api/platform/access/actor';
import { describeDemo } from '../harness/demo';
import { addCompany, rowsOf } from './support/accounts';
import { nvdFile } from './support/cve-files';
import { dataOf, graphOf, outcomeOf } from './support/replies';
import { scansEnded } from './support/scans';

describeDemo('suppliers', (demo) => {
  const named = async (name: string) =>
    (await demo.acmeAdmin.read(`/v1/suppliers?search=${name}`))[0];

  it('names what is wrong with a domain, and holds the limit against requests at once', async () => {
    const { admin } = await addCompany(demo, { license: 'trial' });
    const add = (domain: string) => admin.post('/v1/suppliers', { domain });
    expect((await add('192.0.2.1')).body.fields.domain[0]).toContain('IP address');
    expect((await add('co.uk')).body.fields.domain[0]).toContain('public suffix');
    expect(await dataOf(add(' Sales@Shop.Bücher.example '))).toMatchObject({
      domain: 'xn--bcher-kva.example',
      name: 'bücher.example',
    });
    expect((await add('www.bücher.example')).body.message).toBe(
      'bücher.example is already on the list.',
    );
    const replies = await Promise.all(['a', 'b', 'c', 'd'].map((name) => add(`${name}.example`)));
    expect(replies.map(({ body }) => body.message).sort()).toEqual([
      'Suppliers limit reached.',
      'Suppliers limit reached.',
      undefined,
      undefined,
    ]);
    expect((await demo.freeAdmin.post('/v1/suppliers', { domain: 'a.example' })).body.code).toBe(
      'LIMIT_REACHED',
    );
    expect(await outcomeOf(demo.acmeUser.post('/v1/suppliers', { domain: 'a.example' }))).toBe(
      '403 FORBIDDEN',
    );
  });

  it('takes the usable rows of a CSV, names the others, and reads its own export back unchanged', async () => {
    const { admin } = await addCompany(demo, { license: 'pro' });
    const rows = [
      'name;DOMAIN;business impact;Review Date',
      '=1+1;one.example;High;2027-03-31',
      'Two;two.example;;',
      'Again;www.one.example;;',
      'None;;;',
      'Odd;odd.example;huge;',
      'When;when.example;;next spring',
    ];
    const upload = (content) => dataOf(admin.upload('/v1/suppliers/csv', content));
    const { created, skipped } = await upload(rows.join('\r\n'));
    expect(created).toBe(2);
    expect(skipped.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
      '4 Row 2 has one.example too.',
      '5 It has no Domain.',
      '6 Its Business Impact, "huge", is not one of: minimal, moderate, high.',
      '7 Its Review Date, "next spring", is not a date. Write it as 2025-03-31.',
    ]);
    const exported = await admin.get('/v1/suppliers/csv');
    expect(exported.headers.get('content-disposition')).toContain('all_supplier_risks.csv');
    expect(exported.text).toContain("'=1+1,one.example,Not rated,,,high");
    expect(await upload(exported.bytes)).toEqual({
      created: 0,
      updated: 0,
      unchanged: 2,
      skipped: [],
    });
  });

  it("draws the trend from the snapshots, and the sector's average only from five peers", async () => {
    const { uuid, assessment_uuid: assessment } = await named('Ledgerline');
    const peers = await rowsOf(
      demo,
      `select uuid from supplier_assessments where sector = 'Software' and uuid <> $1`,
      [assessment],
    );
    await rowsOf(demo, 'delete from supplier_snapshots');
    const snapshot = (of: string, day: number, score: number) =>
      rowsOf(
        demo,
        `insert into supplier_snapshots values ($1, (date_trunc('month', now()) - interval '2 months')::date + $2::integer, $3, 1)`,
        [of, day, score],
      );
    await snapshot(assessment, 1, 900);
    await snapshot(assessment, 20, 700);
    const trend = () => demo.acmeAdmin.read(`/v1/suppliers/${uuid}/trend`);
    for (const [index, peer] of peers.entries()) {
      expect((await trend()).average).toEqual([]);
      await snapshot(peer.uuid, 5, 100 * index);
    }
    expect(await trend()).toMatchObject({ supplier: [{ score: 700 }], average: [{ score: 200 }] });
  });

  it('keeps a daily snapshot of a score, but not of one that is stale', async () => {
    const [fresh, failed, missed] = await Promise.all(
      ['Formly', 'Freightway', 'Mailwing'].map(named),
    );
    await rowsOf(demo, 'delete from supplier_snapshots');
    await rowsOf(
      demo,
      `update supplier_assessments set assessed_at = now() - interval '60 days' where uuid = $1`,
      [missed.assessment_uuid],
    );
    await demo.services.transact(SYSTEM, (scope) => refreshIntel(scope, missed.assessment_uuid));
    await supplierScheduleJob.run(demo.services, undefined);
    const trend = async ({ uuid }) =>
      (await demo.acmeAdmin.read(`/v1/suppliers/${uuid}/trend`)).supplier;
    expect(await trend(fresh)).toMatchObject([{ score: fresh.score }]);
    expect([await trend(failed), await trend(missed)]).toEqual([[], []]);
  });

  it('gives no good reputation to a domain that was never found', async () => {
    const reputationOf = async (name: string) => {
      const { uuid, assessment_uuid: assessment } = await named(name);
      await demo.services.transact(SYSTEM, (scope) => refreshIntel(scope, assessment));
      return (await demo.acmeAdmin.read(`/v1/suppliers/${uuid}`)).domain_info.reputation;
    };
    expect([await reputationOf('Cloudloft'), await reputationOf('Printworks')]).toEqual([
      'high',
      null,
    ]);
  });

  it('shows each accreditation by its best evidence', async () => {
    const { uuid } = await named('Ledgerline');
    const statesIn = ({ accreditations }) => accreditations.map(({ status }) => status).join();
    const path = `/v1/suppliers/${uuid}/accreditations`;
    expect(statesIn(await demo.acmeAdmin.read(`/v1/suppliers/${uuid}`))).toBe(
      'unknown,verified,self_declared,unknown,unknown,expired',
    );
    const entry = {
      accreditation: 'SOC 2',
      url: 'https://register.example/1',
      expires_on: '2099-01-01',
    };
    expect(
      await outcomeOf(demo.acmeAdmin.put(path, { ...entry, url: 'javascript:alert(1)' })),
    ).toMatch(/^422/);
    await dataOf(demo.acmeAdmin.put(path, entry));
    expect(
      statesIn(await dataOf(demo.acmeAdmin.delete(path, { accreditation: 'ISO:27001' }))),
    ).toBe('unknown,verified,active,unknown,unknown,expired');
  });

  it("lists the CVEs of a supplier's products as they arrive, and leaves them out of the score", async () => {
    const { uuid, score } = await named('Cloudloft');
    const add = (fields) =>
      dataOf(demo.acmeAdmin.post('/v1/supplier-products', { supplier_uuid: uuid, ...fields }));
    expect(await add({ name: 'Cloudloft Sync Agent', version: '2.1' })).toMatchObject({
      cpe: 'cloudloft:sync_agent',
      is_known: false,
    });
    await add({ name: 'Gateway' });
    expect((await add({ name: 'Smartphone App', vendor: 'One' })).cpe).toBe('one:smartphone_app');
    await demo.staff.importFile(
      nvdFile([
        { cve: 'CVE-2098-6001', product: 'cloudloft:sync_agent', fixedIn: '2.2' },
        { cve: 'CVE-2098-6002', product: 'cloudloft:sync_agent', fixedIn: '2.1' },
        { cve: 'CVE-2098-6003', product: 'cloudloft:gateway', from: '4.0', fixedIn: '4.1' },
      ]),
    );
    await scansEnded(demo);
    expect(
      (await demo.acmeAdmin.read(`/v1/supplier-products?supplier_uuid=${uuid}`)).map(
        ({ cves }) => cves,
      ),
    ).toEqual([['CVE-2098-6001'], ['CVE-2098-6003'], []]);
    expect(await demo.acmeAdmin.read(`/v1/suppliers/${uuid}/risks?product=Gateway`)).toMatchObject([
      { is_scored: false, severity: { name: 'high' } },
    ]);
    expect((await named('Cloudloft')).score).toBe(score);
    const [theirs] = await demo.globexAdmin.read('/v1/suppliers');
    expect(await demo.globexAdmin.read(`/v1/suppliers/${theirs.uuid}/risks?search=CVE`)).toEqual(
      [],
    );
  });

  it('counts the portfolio as the list filters it, in calls that do not grow with the rows', async () => {
    const list = (filter: string, first: number) =>
      demo.acmeAdmin.graphql(
        `{ viewer { company { suppliers(filter: ${filter}, first: ${first}) { totalCount nodes { threatScore { terms { name } } assessment { sector } risks { name } products { totalCount } } } } } }`,
      );
    const { viewer } = await graphOf(
      demo.acmeAdmin,
      '{ viewer { company { supplierPortfolio { cells { grade businessImpact count } } } } }',
    );
    const { cells } = viewer.company.supplierPortfolio;
    expect(cells.length).toBeGreaterThan(4);
    for (const { grade, businessImpact, count } of cells) {
      expect(
        (await list(`{ grades: [${grade}], businessImpacts: [${businessImpact}] }`, 1)).data.viewer
          .company.suppliers.totalCount,
      ).toBe(count);
    }
    expect((await list('{}', 8)).extensions.upstreamCalls).toBe(
      (await list('{}', 1)).extensions.upstreamCalls,
    );
  });
});
