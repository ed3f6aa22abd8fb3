import { afterAll, afterEach, expect, it } from 'vitest';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { startLab, type Lab } from '../lab/lab';
import { LAB_SOURCES } from '../lab/sources';
import { addCompany } from './support/accounts';
import { dataOf, graphOf, outcomeOf } from './support/replies';
import { nucleiFile } from './support/scan-files';
import { scansEnded } from './support/scans';

let lab: Lab;
afterEach(() => {
  lab?.dns.mend();
  lab?.sources.mend();
});
afterAll(() => lab?.stop());

const listOf = (assets) =>
  assets.map(({ standing, type, value }) => `${standing} ${type} ${value}`).sort();

// The tests are one story, in order. The browser test tells its beginning on the embedded database.
describeDemo(
  'discovery in the lab',
  (demo) => {
    let admin;
    let domain;

    const inventory = async (client = admin) =>
      listOf(await client.read('/v1/assets?standing=in_scope,dependency,pending&limit=1000'));
    const assetOf = async (value: string) => {
      const standings = 'in_scope,dependency,pending,out_of_scope,gone';
      const matches = await admin.read(
        `/v1/assets?standing=${standings}&limit=1000&search=${encodeURIComponent(value)}`,
      );
      return matches.find((asset) => asset.value === value);
    };
    const lastScan = async (client = admin) => {
      await scansEnded(demo);
      const [scan] = await client.read('/v1/scans');
      expect(scan.status).toBe('complete');
      const changes = await client.read(`/v1/changes?scan_uuid=${scan.uuid}&limit=1000`);
      return {
        ...scan,
        check: (key: string) => scan.checks.find((check) => check.key === key),
        changes: changes.map(({ kind, asset }) => `${kind} ${asset.value}`).sort(),
      };
    };
    const scanAgain = async () => {
      await dataOf(admin.post('/v1/scans'));
      return lastScan();
    };
    const switchSource = (key: string) =>
      dataOf(demo.staff.put(`/v1/sources/${key}`, { enabled: true }));
    const isRangeList = (key: string) => key.endsWith('_ranges');

    it('asks no source that is off, and scans no port of an unverified domain', async () => {
      ({ admin } = await addCompany(demo, { license: 'pro' }));
      domain = await dataOf(
        admin.post('/v1/profiles/domains', {
          value: ` HTTPS://${lab.domain.toUpperCase()}./about `,
        }),
      );
      const scan = await lastScan();
      expect(scan.check('crtsh')).toMatchObject({
        skipped: 1,
        notes: ['Its source is turned off.'],
      });
      expect(scan.check('tcp-ports')).toMatchObject({
        complete: 0,
        notes: [`${lab.domain} is not verified yet.`],
      });
      expect(lab.sources.requests).toEqual([]);
      expect(await admin.read('/v1/ports')).toEqual([]);
    });

    it('scans no port until the CDN ranges have loaded', async () => {
      for (const key of LAB_SOURCES) await switchSource(key);
      lab.sources.set('cloudflare_ranges', 'html');
      await lab.dns.add(domain.dns_record.name, 'TXT', domain.dns_record.value);
      expect(
        await dataOf(admin.post(`/v1/profiles/domains/${domain.uuid}/verify-dns`)),
      ).toMatchObject({ verified: true });
      const { complete, notes } = (await lastScan()).check('tcp-ports');
      expect([complete, notes]).toEqual([
        0,
        [expect.stringContaining('CDN ranges have not loaded')],
      ]);
      const lists = (await demo.staff.read('/v1/sources')).filter(({ key }) => isRangeList(key));
      expect(lists.map(({ status }) => status)).toEqual(['OK', 'ERROR']);
    });

    it('finds every planted asset, invents none, and leaves shared addresses alone', async () => {
      const scan = await scanAgain();
      expect(await inventory()).toEqual(listOf(lab.planted));
      expect(
        scan.checks.flatMap(({ failed, partial, notes }) => (failed + partial > 0 ? notes : [])),
      ).toEqual([]);
      expect(lab.trespasses()).toEqual([]);
      const stats = await admin.read(`/v1/dashboard/companies/${domain.company_uuid}/stats`);
      for (const { type, count } of stats) {
        expect(count, type).toBe(
          lab.planted.filter((asset) => asset.type === type && asset.standing === 'in_scope')
            .length,
        );
      }
    });

    it('explains every asset by a chain back to the seed', async () => {
      const query = `query ($uuid: UUID!) { company(uuid: $uuid) { assets(first: 200) { nodes {
        value chain { evidence from { value } to { value } } } } } }`;
      const { nodes } = (await graphOf(admin, query, { uuid: domain.company_uuid })).company.assets;
      expect(nodes.length).toBeGreaterThan(50);
      for (const { value, chain } of nodes) {
        const froms = chain.map(({ from }) => from.value);
        expect([...froms, value], value).toEqual([lab.domain, ...chain.map(({ to }) => to.value)]);
        expect(chain.filter(({ evidence }) => !evidence)).toEqual([]);
      }
    });

    it('changes nothing on a second scan', async () => {
      expect((await scanAgain()).changes).toEqual([]);
      expect(await inventory()).toEqual(listOf(lab.planted));
    });

    it('removes nothing when DNS and the sources fail, and says that it could not check', async () => {
      lab.dns.fail('servfail');
      lab.sources.set('crtsh', 'html');
      lab.sources.set('certspotter', 'bad_gateway');
      lab.sources.set('github', 'html');
      const scan = await scanAgain();
      expect(scan.changes).toEqual([]);
      expect(await inventory()).toEqual(listOf(lab.planted));
      for (const key of ['dns', 'word-list', 'crtsh', 'certspotter', 'github-repositories']) {
        expect(scan.check(key), key).toMatchObject({ complete: 0, partial: 0 });
        expect(scan.check(key).failed, key).toBeGreaterThan(0);
      }
    });

    it('lists a new port and a removed host in the changes, and their undoing', async () => {
      const { backOffice, mail } = lab.addresses;
      const [port, host] = [`${mail}:${lab.ports.spare}`, lab.names.onlyInCertificate];
      await lab.openPort(mail, lab.ports.spare);
      await lab.dns.remove(host);
      const hung = [
        host,
        ...lab.planted.map(({ value }) => value).filter((value) => value.includes(backOffice)),
      ];
      const changesOf = (kind: string, values: string[]) =>
        values.map((value) => `${kind} ${value}`);
      expect((await scanAgain()).changes).toEqual(
        [`added ${port}`, ...changesOf('removed', hung)].sort(),
      );

      await lab.closePort(mail, lab.ports.spare);
      await lab.dns.add(host, 'A', backOffice);
      expect((await scanAgain()).changes).toEqual(
        [`removed ${port}`, ...changesOf('added', hung)].sort(),
      );
    });

    it('leaves alone what is put out of scope, and takes its risks out of the score', async () => {
      const { vpn } = lab.addresses;
      const host = lab.names.onlyInWordList;
      await admin.importFile(nucleiFile([{ name: 'Old gateway', host, severity: 'high' }]));
      const isScored = async () =>
        (await admin.read(`/v1/companies/${domain.company_uuid}/threat-scores`)).terms.some(
          ({ name }) => name === 'Old gateway',
        );
      expect(await isScored()).toBe(true);
      const rule = await dataOf(admin.post('/v1/out-of-scope-assets', { value: host }));
      expect([await isScored(), await admin.read('/v1/risks?name=Old gateway')]).toEqual([
        false,
        [],
      ]);
      expect(await assetOf(vpn)).toMatchObject({
        standing: 'out_of_scope',
        standing_reason: expect.stringContaining(host),
      });

      const contacts = () => lab.contacts().filter(({ address }) => address === vpn).length;
      const before = contacts();
      await scanAgain();
      expect(contacts()).toBe(before);
      await dataOf(admin.delete(`/v1/out-of-scope-assets/${rule.uuid}`));
      await scansEnded(demo);
      expect([await isScored(), (await assetOf(vpn)).standing]).toEqual([true, 'in_scope']);
    });

    it('follows an uncertain asset once it is approved, and a range once staff authorise it', async () => {
      const before = await inventory();
      const gained = async () => (await inventory()).filter((line) => !before.includes(line));
      const { sister } = lab.names;
      await dataOf(admin.post(`/v1/assets/${(await assetOf(sister)).uuid}/approve`));
      const range = await dataOf(admin.post('/v1/ip-ranges', { value: lab.range }));
      await scansEnded(demo);
      const approved = [
        { standing: 'in_scope', type: 'domain', value: sister },
        ...lab.afterApproving[sister],
      ];
      expect(await gained()).toEqual(listOf([...approved, lab.afterAuthorisingRange[0]]));

      const authorise = (client) =>
        client.post(`/v1/ip-ranges/${range.uuid}/authorisation`, { note: 'Signed letter' });
      expect(await outcomeOf(authorise(admin))).toBe('403 FORBIDDEN');
      await dataOf(authorise(demo.staff));
      await scansEnded(demo);
      expect(await gained()).toEqual(listOf([...approved, ...lab.afterAuthorisingRange]));
    });

    it('draws the graph, with shared addresses and orphans apart', async () => {
      const { nodes, edges, domains } = await admin.read('/v1/asset-visualisation');
      const byId = Object.fromEntries(nodes.map((node) => [node.id, node]));
      const below = (label: string) =>
        edges
          .filter(({ from }) => byId[from].label === label)
          .map(({ to }) => `${byId[to].type} ${byId[to].label}`);
      expect(domains.map(({ label }) => label)).toEqual([lab.names.sister, lab.domain]);
      expect(below(lab.domain)).toContain(`sub_domain bücher.${lab.domain}`);
      expect(below(lab.names.behindCloudflare)).toEqual(['shared_ip_addresses Cloudflare']);
      expect(below(lab.addresses.mail)).toEqual([`port ${lab.ports.smtp}`]);
      expect(below('Orphaned IPs')).toEqual([`ip_address ${lab.addresses.unnamedInRange}`]);
      expect(nodes.find(({ label }) => label === '443')).toMatchObject({
        risk_count: 1,
        severity: 'high',
      });
      expect(nodes.map(({ label }) => label)).not.toContain(lab.names.sister);
      expect(await outcomeOf(demo.freeAdmin.get('/v1/asset-visualisation'))).toBe(
        '403 UPGRADE_REQUIRED',
      );
    });

    it.each(['wildcard', 'shapedWildcard'])('makes no phantom hosts of a %s', async (kind) => {
      const { admin: owner } = await addCompany(demo, { license: 'pro' });
      await dataOf(owner.post('/v1/profiles/domains', { value: lab[kind].domain }));
      await scansEnded(demo);
      expect(await inventory(owner)).toEqual(listOf(lab[kind].planted));
    });

    it('caps a source that lists a million names, says so, and keeps what was known', async () => {
      const before = await inventory();
      lab.sources.set('crtsh', 'flood');
      const scan = await scanAgain();
      expect(scan.check('crtsh')).toMatchObject({
        partial: 1,
        notes: [expect.stringContaining('5,000')],
      });
      expect(await inventory()).toEqual(before);
    });

    it('lets only those who may write start a scan, and never scans the demo', async () => {
      expect(await outcomeOf(demo.acmeUser.post('/v1/scans'))).toBe('403 FORBIDDEN');
      const { scanStart } = await graphOf(
        demo.acmeAdmin,
        'mutation { scanStart(input: {}) { userErrors { code message } } }',
      );
      expect(scanStart.userErrors).toEqual([
        { code: 'NOT_SCANNABLE', message: 'This is demo data: a demo company is never scanned.' },
      ]);
    });
  },
  ONE_ENGINE,
  async () => (lab = await startLab()).variables,
);
