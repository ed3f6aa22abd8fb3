import { gzipSync } from 'node:zlib';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as output from '../fixtures/scanner-output';
import { fixtureText } from '../fixtures/scratch-files';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { addCompany, rowsOf } from './support/accounts';
import { dataOf, namesIn } from './support/replies';
import { daysAgo } from './support/scan-files';

const RESOLVING = { resolve_missing: 'true' };
const { FLAWS } = output;

describeDemo(
  'importing scanner formats',
  (demo) => {
    it('makes one risk, with both sources, of a CVE that two tools report', async () => {
      const { admin } = await addCompany(demo);
      expect(await admin.importFile(gzipSync(output.nessusXml()))).toMatchObject({
        format: 'nessus',
        created: 3,
      });
      expect(await admin.importFile(output.openvasCsv())).toMatchObject({
        format: 'openvas',
        created: 2,
        updated: 1,
      });
      const [risk, ...others] = await admin.read('/v1/risks?search=CVE-2024-1001');
      expect([(await admin.read(`/v1/risks/${risk.uuid}`)).sources, others]).toEqual([
        ['nessus', 'openvas'],
        [],
      ]);
    });

    it.each([
      ['Nessus', output.nessusXml],
      ['OpenVAS', output.openvasXml],
      ['ZAP', output.zapJson],
    ])('resolves what a later %s scan of the same host no longer finds', async (_, write) => {
      const { admin } = await addCompany(demo);
      await admin.importFile(write(FLAWS, daysAgo(5)));
      expect(await admin.importFile(write([FLAWS[0]], daysAgo(1)), RESOLVING)).toMatchObject({
        resolved: 1,
      });
      expect(namesIn(await admin.read('/v1/risks?status=resolved'))).toEqual([FLAWS[1].name]);
    });

    it('resolves nothing that an export leaves out, and a testssl finding only once it passes', async () => {
      const { admin } = await addCompany(demo);
      await admin.importFile(output.openvasXml(FLAWS, daysAgo(5)));
      expect(
        await admin.importFile(output.openvasXml([FLAWS[0]], daysAgo(1), 'levels=h'), RESOLVING),
      ).toMatchObject({ resolved: 0 });
      await admin.importFile(output.testsslJson());
      await admin.importFile(output.testsslJson([['TLS1', 'INFO', 'not offered']]), RESOLVING);
      expect(namesIn(await admin.read('/v1/risks?status=resolved'))).toEqual([
        'TLS 1.0 Is Offered',
      ]);
    });

    it.each([
      ['Nmap', fixtureText('nmap.xml')],
      ['Nuclei', fixtureText('nuclei.jsonl')],
      ['Nessus XML', output.nessusXml()],
      ['Nessus CSV', stringify(output.nessusRows())],
      ['OpenVAS XML', output.openvasXml()],
      ['OpenVAS CSV', output.openvasCsv()],
      ['ZAP XML', output.zapXml()],
      ['ZAP JSON', output.zapJson()],
      ['testssl CSV', output.testsslCsv()],
      ['testssl JSON', output.testsslJson()],
      ['BBOT', output.BBOT],
      ['dnstwist', output.DNSTWIST],
    ])('resolves nothing by a cut or changed copy of a scan: %s', async (_, text) => {
      const { admin } = await addCompany(demo);
      expect((await admin.importFile(text)).created).toBeGreaterThan(0);
      const bytes = Buffer.from(text);
      const lineEnds = [...text.matchAll(/\n/g)].map(({ index }) =>
        Buffer.byteLength(text.slice(0, index + 1)),
      );
      const cut = fc
        .oneof(fc.nat(bytes.length), fc.constantFrom(0, ...lineEnds))
        .map((length) => bytes.subarray(0, length));
      const changed = fc
        .tuple(fc.nat(bytes.length - 1), fc.oneof(fc.nat(255), fc.integer({ min: 48, max: 57 })))
        .map(([at, byte]) => bytes.with(at, byte));
      const property = fc.asyncProperty(fc.oneof(cut, changed), async (damaged) => {
        const { status, body } = await admin.upload('/v1/imports', damaged, {
          ...RESOLVING,
          dry_run: 'true',
        });
        expect(
          status === 422 || (status === 201 && body.data.resolved === 0),
          JSON.stringify(body),
        ).toBe(true);
      });
      await fc.assert(property, { seed: 20250506, numRuns: 40 });
    });

    it('lists imported hosts, and has nothing scan them', async () => {
      const { uuid, admin } = await addCompany(demo);
      for (const text of [output.ZONE, output.SUBFINDER, output.HTTPX])
        await admin.importFile(text);
      const assets = await rowsOf(
        demo,
        'select distinct standing, is_monitored, is_authorised from assets where company_uuid = $1',
        [uuid],
      );
      expect(assets).toEqual([{ standing: 'in_scope', is_monitored: false, is_authorised: false }]);
      expect(await admin.read('/v1/scans')).toEqual([]);
      // A list of names tests nothing, so it shows no company to be clean.
      expect((await admin.read(`/v1/companies/${uuid}`)).threat_score).toBeNull();
    });

    it("raises dnstwist's look-alikes, but for the company's own, and makes no assets of them", async () => {
      const { admin } = await addCompany(demo);
      await admin.importFile('Domain\nacne.example\n');
      expect(await admin.importFile(output.DNSTWIST)).toMatchObject({ created: 2, findings: 2 });
      const [risk] = await admin.read('/v1/risks?search=MX');
      expect(await dataOf(admin.get(`/v1/risks/${risk.uuid}`))).toMatchObject({
        affectable_name: 'acmes.example',
        affectable_uuid: null,
      });
      expect(await admin.read('/v1/assets?search=acmes')).toEqual([]);
    });
  },
  ONE_ENGINE,
);
