import { chmodSync } from 'node:fs';
import { afterAll, expect, it, vi } from 'vitest';
import { scanAsset } from '../../api/features/scanners/scan-asset';
import { scannerScheduleJob } from '../../api/features/scanners/schedule';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { startLab, type Lab } from '../lab/lab';
import { EXPOSED_SECRET, installStandIns, isRunning } from '../lab/scanners';
import { addCompany, rowsOf } from './support/accounts';
import { dataOf, graphOf, outcomeOf, uuidsIn } from './support/replies';
import { nucleiFile } from './support/scan-files';
import { scansEnded } from './support/scans';

const START = {
  nmap: '/v1/discovery-scans/run',
  nuclei: '/v1/web-application-scanners/run',
  tsunami: '/v1/tsunami-scans',
};
const ADDRESSES = '/v1/vulnerability-scan-scopes';
const SITES = '/v1/web-application-scanners';
const VNC = 'RFB 003.008\n';
const PATIENCE = { timeout: 60_000, interval: 50 };

let lab: Lab;
let standIns: ReturnType<typeof installStandIns>;
afterAll(() => lab?.stop());
vi.setConfig({ testTimeout: 180_000 });

// The tests are one story, in order.
describeDemo(
  'external scanners',
  (demo) => {
    let admin, company, site, web, mail;

    const context = () => ({
      ...demo.services,
      signal: new AbortController().signal,
      isLastAttempt: false,
    });
    const tick = () => scannerScheduleJob.run(context(), undefined);
    const read = ({ uuid }) => admin.read(`/v1/risks/${uuid}`);
    const riskNamed = async (text) => read((await admin.read(`/v1/risks?search=${text}`))[0]);
    const runsOf = (scanner) => admin.read(`/v1/scanner-runs?scanner=${scanner}`);
    const start = (scanner, asset?) =>
      dataOf(admin.post(START[scanner], asset ? { asset_uuids: [asset.uuid] } : {}));
    const ended = async ({ uuid }) => {
      await vi.waitUntil(
        async () => (await admin.read(`/v1/scanner-runs/${uuid}`)).completed_at,
        PATIENCE,
      );
      await scansEnded(demo);
      const hosts = await admin.read(`/v1/scanner-runs/${uuid}/hosts`);
      return { ...(await admin.read(`/v1/scanner-runs/${uuid}`)), hosts };
    };
    const scan = async (scanner, asset?) => ended(await start(scanner, asset));
    const retest = async (risk) => {
      await dataOf(admin.post(`/v1/risks/${risk.uuid}/retest`));
      await scansEnded(demo);
      return read(risk);
    };
    const listed = async (path, value) =>
      (await admin.read(`${path}?limit=100`)).find((row) => row.value === value);
    const enable = (path, rows, enabled = true) =>
      admin.put(path, { uuids: uuidsIn(rows), enabled });
    const authorise = async (value) => {
      const range = await dataOf(admin.post('/v1/ip-ranges', { value }));
      await dataOf(
        demo.staff.post(`/v1/ip-ranges/${range.uuid}/authorisation`, { note: 'A letter' }),
      );
    };
    /** Starts a stand-in that never ends, and waits until it has reported progress. */
    const startSlow = async () => {
      standIns.nuclei.behave({ fault: 'slow' });
      const run = await start('nuclei', site);
      await vi.waitUntil(async () => (await runsOf('nuclei'))[0].progress === 48, PATIENCE);
      const { pids } = standIns.nuclei.calls().at(-1);
      expect(pids.map(isRunning)).toEqual([true, true]);
      return { run, hasGone: () => vi.waitUntil(() => !pids.some(isRunning), PATIENCE) };
    };

    it('runs nothing on an unverified domain, even where scanning is enabled', async () => {
      ({ admin, uuid: company } = await addCompany(demo, { license: 'pro' }));
      const domain = await dataOf(admin.post('/v1/profiles/domains', { value: lab.domain }));
      await scansEnded(demo);
      site = await listed(SITES, `https://${lab.names.www}:${lab.ports.https}`);
      web = await listed(ADDRESSES, lab.addresses.web);
      mail = await listed(ADDRESSES, lab.addresses.mail);
      expect(site).toMatchObject({
        enabled: false,
        obstacle: 'It is not under a verified domain.',
      });
      await dataOf(enable(SITES, [site]));
      await dataOf(enable(ADDRESSES, [web]));

      expect(await outcomeOf(admin.post(START.nmap))).toBe('422 NOT_SCANNABLE');
      for (const [scanner, { uuid }] of [
        ['nmap', web],
        ['tsunami', web],
        ['nuclei', site],
      ])
        expect(await outcomeOf(admin.post(START[scanner], { asset_uuids: [uuid] }))).toBe(
          '422 NOT_SCANNABLE',
        );
      for (const scanner of ['nuclei', 'tsunami'])
        expect(await scan(scanner)).toMatchObject({
          status: 'failed',
          hosts: [{ status: 'skipped' }],
        });

      // A verified name is not enough while its address could be a CDN's.
      await lab.dns.add(domain.dns_record.name, 'TXT', domain.dns_record.value);
      await dataOf(admin.post(`/v1/profiles/domains/${domain.uuid}/verify-dns`));
      expect((await scan('nuclei')).error).toContain(`${lab.addresses.web} may not be probed`);
      expect((await listed(SITES, site.value)).obstacle).toContain('not known to be yours alone');
      expect([...standIns.nuclei.calls(), ...standIns.tsunami.calls()]).toEqual([]);

      await authorise(lab.addresses.web);
      await authorise(lab.addresses.mail);
      await scansEnded(demo);
      expect((await listed(SITES, site.value)).obstacle).toBeNull();
      await tick();
      expect(await runsOf('nmap')).toEqual([]);
    });

    it('has the real Nmap name services, raise an exposure, and prove its fix', async () => {
      const { spare, smtp } = lab.ports;
      await lab.openPort(mail.value, spare, VNC);
      const run = await scan('nmap');
      expect(run).toMatchObject({ status: 'complete', progress: 100, open_ports: 4, raised: 1 });
      const [host] = await admin.read(`/v1/discovery-scans/${run.uuid}/hosts?search=exim`);
      expect(host.ports).toMatchObject([
        { portid: smtp, service: 'smtp', product: 'Exim smtpd 4.96' },
        { portid: spare, service: 'vnc' },
      ]);
      const portAt = (number) => listed('/v1/ports', `${mail.value}:${number}`);
      expect(await portAt(smtp)).toMatchObject({
        fingerprint: 'Exim 4.96',
        facts: { detection: { product: 'Exim smtpd 4.96' } },
      });
      expect(await portAt(spare)).toMatchObject({
        service: 'vnc',
        source: 'nmap',
        is_monitored: true,
      });

      const risk = await riskNamed('VNC');
      expect(risk).toMatchObject({ sources: ['nmap'], last_check: { verdict: 'present' } });
      await lab.closePort(mail.value, spare);
      const contacts = lab.contacts().length;
      expect(await retest(risk)).toMatchObject({
        status: 'resolved',
        proof: { module_output: expect.stringContaining('no longer open') },
      });
      expect(lab.contacts()).toHaveLength(contacts);
      expect(await portAt(spare)).toBeUndefined();
    });

    it('shares an exposure with the built-in check, and does not reopen it against its proof', async () => {
      await lab.openPort(mail.value, lab.ports.spare, VNC);
      await dataOf(admin.post('/v1/scans'));
      await scansEnded(demo);
      await scan('nmap', mail);
      const risk = await riskNamed('VNC');
      expect(await admin.read('/v1/risks?search=VNC')).toHaveLength(1);
      expect(risk).toMatchObject({ status: 'open', sources: ['nmap', 'parapet'] });

      await lab.closePort(mail.value, lab.ports.spare);
      await scan('nmap', mail);
      expect((await read(risk)).status).toBe('open');
      expect((await retest(risk)).status).toBe('resolved');
      await lab.openPort(mail.value, lab.ports.spare, VNC);
      await scan('nmap', mail);
      expect((await read(risk)).status).toBe('resolved');
      await lab.closePort(mail.value, lab.ports.spare);
    });

    it("keeps off a port that was marked as someone else's", async () => {
      const port = await listed('/v1/ports', `${mail.value}:${lab.ports.smtp}`);
      const review = (decision) =>
        dataOf(admin.post('/v1/assets/review', { uuids: [port.uuid], decision }));
      await review('reject');
      const contacts = lab.contacts().length;
      expect(await scan('nmap', mail)).toMatchObject({ status: 'complete', open_ports: 0 });
      expect(lab.contacts()).toHaveLength(contacts);
      await review('unreject');
      await scansEnded(demo);
    });

    it("gives Nuclei the checked address, and puts what it finds on the site's name", async () => {
      standIns.nuclei.behave({ matches: ['env-file', 'old-backup'] });
      expect(await scan('nuclei', site)).toMatchObject({ status: 'complete', raised: 2 });
      const { args, environment, hasIgnoreList } = standIns.nuclei.calls().at(-1);
      const option = (name) => args[args.indexOf(name) + 1];
      expect(['-target', '-header', '-sni'].map(option)).toEqual([
        `https://${web.value}:${lab.ports.https}`,
        `Host: ${lab.names.www}:${lab.ports.https}`,
        lab.names.www,
      ]);
      expect(hasIgnoreList).toBe(true);
      expect(args).toEqual(
        expect.arrayContaining(['-disable-update-check', '-no-interactsh', '-disable-redirects']),
      );
      expect(option('-exclude-tags').split(',')).toEqual(
        expect.arrayContaining(['intrusive', 'dos', 'fuzz', 'bruteforce', 'default-login', 'rce']),
      );
      expect(environment.filter((name) => name !== 'JAVA_HOME').sort()).toEqual([
        'HOME',
        'LANG',
        'PATH',
        'TMPDIR',
      ]);

      const risk = await riskNamed('env-file');
      expect(risk).toMatchObject({
        affectable_name: site.value,
        affected_areas: [`${site.value}/env-file`],
      });
      expect(JSON.stringify(risk)).not.toContain(EXPOSED_SECRET);
      expect(await listed('/v1/web-applications', site.value)).toMatchObject({
        in_scanning_scope: true,
      });
      expect(
        await rowsOf(demo, 'select value from assets where company_uuid = $1 and is_imported', [
          company,
        ]),
      ).toEqual([]);
      expect(await scan('nuclei', site)).toMatchObject({ findings: 2, raised: 0 });
    });

    it.each([
      ['crash', 'Nuclei exited with status 2: fatal: out of memory'],
      ['malformed', "Nuclei's output was not understood"],
      ['endless', 'Nuclei wrote more than 64 MB'],
      ['mute', 'did not report running any template'],
    ] as const)('fails visibly, and changes no risk, when Nuclei is %s', async (fault, words) => {
      standIns.nuclei.behave({ fault, matches: ['new-one'], misses: ['env-file'] });
      expect(await scan('nuclei', site)).toMatchObject({
        status: 'failed',
        error: expect.stringContaining(words),
      });
      expect(await riskNamed('env-file')).toMatchObject({
        status: 'open',
        last_check: { verdict: 'could_not_check' },
      });
      expect(await admin.read('/v1/risks?search=new-one')).toEqual([]);
    });

    it('resolves only what its own template answers for, keeps the proof, and reopens', async () => {
      standIns.nuclei.behave({ misses: ['env-file'], missResponse: 'HTTP/1.1 503 Busy\r\n\r\n' });
      expect(await scan('nuclei', site)).toMatchObject({ status: 'complete', resolved: 0 });
      standIns.nuclei.behave({ misses: ['env-file'] });
      expect(await scan('nuclei', site)).toMatchObject({ status: 'complete', resolved: 1 });
      const risk = await riskNamed('env-file');
      expect(risk).toMatchObject({
        status: 'resolved',
        proof: { requests_responses: [{ response: 'HTTP/1.1 404 Not Found' }] },
      });
      // Its template is no longer installed.
      expect(await riskNamed('old-backup')).toMatchObject({
        status: 'open',
        last_check: { verdict: 'could_not_check' },
      });

      standIns.nuclei.behave({ matches: ['env-file', 'not-asked-for'] });
      expect(await retest(risk)).toMatchObject({ status: 'open', proof: null });
      expect(await admin.read('/v1/risks?search=not-asked-for')).toEqual([]);
    });

    it('resolves nothing by a template that lost a request, and keeps the rest of the scan', async () => {
      const unanswered = ['env-file'];
      standIns.nuclei.behave({
        matches: ['fresh'],
        misses: ['env-file', 'old-backup'],
        unanswered,
      });
      expect(await scan('nuclei', site)).toMatchObject({ raised: 1, resolved: 1 });
      expect((await riskNamed('old-backup')).status).toBe('resolved');
      expect(await scan('nuclei', site)).toMatchObject({ status: 'complete', findings: 1 });
      expect(await riskNamed('env-file')).toMatchObject({
        status: 'open',
        last_check: { verdict: 'could_not_check' },
      });
    });

    it("merges with an imported risk on the site's port, and retests it by its own template", async () => {
      const host = `${lab.names.www}:${lab.ports.https}`;
      await admin.importFile(
        nucleiFile([{ name: 'Imported first', template: 'own-test', cve: 'CVE-2020-1234', host }]),
      );
      standIns.nuclei.behave({ matches: ['env-file', 'CVE-2020-1234'] });
      expect(await scan('nuclei', site)).toMatchObject({ findings: 2, raised: 0 });
      standIns.nuclei.behave({ misses: ['CVE-2020-1234'] });
      expect((await retest(await riskNamed('Imported first'))).status).toBe('resolved');
    });

    it('runs only named detectors of Tsunami, and trusts only a scan that succeeded', async () => {
      const { http } = lab.ports;
      standIns.tsunami.behave({ ports: { [http]: 'KUBERNETES_API_EXPOSED' } });
      expect(await scan('tsunami', web)).toMatchObject({ status: 'complete', raised: 1 });
      expect(standIns.tsunami.calls().at(-1).args.slice(0, 3)).toEqual([
        `--ip-v4-target=${web.value}`,
        expect.stringMatching(/^--port-ranges-target=\d/),
        expect.stringMatching(/^--detectors-include=\w+Detector/),
      ]);
      const risk = await riskNamed('KUBERNETES_API_EXPOSED');
      expect(risk.affectable_name).toBe(`${web.value}:${http}`);

      const clean = { ports: { [http]: null } };
      const doubtful = [
        { ...clean, status: 'PARTIALLY_SUCCEEDED' },
        { ...clean, fault: 'malformed' },
        { ...clean, detectors: [] },
        { fault: 'mute' },
        {},
      ];
      for (const script of doubtful) {
        standIns.tsunami.behave(script);
        expect((await scan('tsunami', web)).status, JSON.stringify(script)).toBe('failed');
      }
      // Its own detector is gone, and then its port is overlooked.
      for (const script of [
        { ...clean, detectors: ['JupyterExposedUiDetector'] },
        { ports: { [lab.ports.https]: null } },
      ]) {
        standIns.tsunami.behave(script);
        expect(await scan('tsunami', web)).toMatchObject({ status: 'complete', resolved: 0 });
      }
      expect((await read(risk)).status).toBe('open');
      standIns.tsunami.behave(clean);
      expect((await retest(risk)).status).toBe('resolved');
      expect(standIns.tsunami.calls().at(-1).args).toContain(`--port-ranges-target=${http}`);
    });

    it('ends the whole process group on a cancel, a change of scope, or the deadline', async () => {
      const first = await startSlow();
      expect(await start('nuclei', site)).toMatchObject({ uuid: first.run.uuid, targets_total: 1 });
      const cancel = `/v1/vulnerability-scans/${first.run.uuid}/cancel`;
      expect(await outcomeOf(demo.globexAdmin.post(cancel))).toBe('404 NOT_FOUND');
      expect((await dataOf(admin.post(cancel))).status).toBe('cancelled');
      await first.hasGone();
      expect((await admin.read('/v1/activity-feed'))[0].event).toBe('scanner_run.cancelled');

      const second = await startSlow();
      const rule = await dataOf(admin.post('/v1/out-of-scope-assets', { value: lab.names.www }));
      await second.hasGone();
      expect((await ended(second.run)).hosts).toMatchObject([
        { status: 'skipped', note: expect.stringContaining('out-of-scope rule') },
      ]);
      await dataOf(admin.send('DELETE', '/v1/out-of-scope-assets', { uuids: [rule.uuid] }));
      await scansEnded(demo);

      const assignment = { companyUuid: company, scanner: 'nuclei', assetUuid: site.uuid } as const;
      expect(await scanAsset(context(), assignment, { deadlineSeconds: 2 })).toMatchObject({
        status: 'failed',
        note: expect.stringContaining('did not finish within'),
      });
      await vi.waitUntil(() => !standIns.nuclei.calls().at(-1).pids.some(isRunning), PATIENCE);
      expect((await riskNamed('env-file')).status).toBe('open');
    });

    it('fails the target of a worker that has died', async () => {
      const [{ uuid }] = await runsOf('tsunami');
      await rowsOf(
        demo,
        `update scanner_targets set status = 'running', completed_at = null where run_uuid = $1`,
        [uuid],
      );
      await rowsOf(
        demo,
        `update scanner_runs set status = 'running', completed_at = null, heartbeat_at = now() - interval '3 minutes' where uuid = $1`,
        [uuid],
      );
      await tick();
      expect(await ended({ uuid })).toMatchObject({
        status: 'failed',
        error: expect.stringContaining('Its worker stopped'),
      });
    });

    it('says that a scanner is not installed, and how to add it', async () => {
      chmodSync(standIns.tsunami.path, 0o644);
      expect((await scan('tsunami', web)).error).toContain('Tsunami is not installed.');
      expect(await admin.read('/v1/scanners')).toMatchObject([
        { key: 'nmap', status: 'installed' },
        { key: 'nuclei', status: 'installed' },
        {
          key: 'tsunami',
          status: 'not_installed',
          how_to_install: expect.stringContaining('TSUNAMI_PATH'),
        },
      ]);
      chmodSync(standIns.tsunami.path, 0o755);
    });

    it("follows the check's controls on schedule, the least recently scanned first", async () => {
      const control = (change) =>
        rowsOf(demo, `update checks set ${change} where key = 'infrastructure_scan'`);
      await control('enabled = false, max_targets_per_run = 1');
      await dataOf(enable(ADDRESSES, [mail]));
      await rowsOf(
        demo,
        `update scanner_runs set created_at = created_at - interval '8 days' where scanner = 'tsunami'`,
      );
      const [before] = await runsOf('tsunami');
      await tick();
      expect((await runsOf('tsunami'))[0].uuid).toBe(before.uuid);
      expect((await admin.post(START.tsunami)).body.message).toBe(
        'Infrastructure Scan is turned off.',
      );

      await control('enabled = true');
      standIns.tsunami.behave({ ports: { [lab.ports.smtp]: null } });
      await tick();
      const run = await ended((await runsOf('tsunami'))[0]);
      expect(run).toMatchObject({
        trigger: 'schedule',
        status: 'complete',
        schedule: { frequency: 'weekly' },
        hosts: [{ value: mail.value }],
      });
      expect(Date.parse(run.next_scan_at) - Date.parse(run.created_at)).toBe(7 * 86_400_000);
      await tick();
      expect((await runsOf('tsunami'))[0].uuid).toBe(run.uuid);
    });

    it('holds the licence limit, all or nothing, under concurrent requests', async () => {
      const others = (await admin.read(`${SITES}?enabled=false&limit=100`)).slice(0, 6);
      expect(others).toHaveLength(6);
      expect(await outcomeOf(enable(SITES, others))).toBe('422 LIMIT_REACHED');
      const outcomes = await Promise.all(others.map((row) => outcomeOf(enable(SITES, [row]))));
      expect(outcomes.filter((outcome) => outcome === '200')).toHaveLength(4);
      expect(await outcomeOf(enable(SITES, [site]))).toBe('200');
      const { viewer } = await graphOf(
        admin,
        '{ viewer { company { scannerSetup(scanner: NUCLEI) { targetCount targetLimit } } } }',
      );
      expect(viewer.company.scannerSetup).toEqual({ targetCount: 5, targetLimit: 5 });
      expect(await outcomeOf(enable(SITES, [web]))).toBe('404 NOT_FOUND');
    });

    it("lets only staff change a scan's reference, and nothing else of it", async () => {
      const [run] = await admin.read('/v1/vulnerability-scans');
      const path = `/v1/vulnerability-scans/${run.uuid}`;
      expect(await outcomeOf(admin.put(path, { scan_id: 'Mine' }))).toBe('403 FORBIDDEN');
      expect(await outcomeOf(demo.staff.put(path, { name: 'Other' }))).toBe('422 INVALID');
      await dataOf(demo.staff.put(path, { scan_id: 'CHG-42', status: 'queued' }));
      expect(await admin.read(path)).toMatchObject({ scan_id: 'CHG-42', status: run.status });
    });

    it('keeps scanners from a free licence, a reader and the demo', async () => {
      const { steps } = await demo.freeAdmin.read('/v1/profiles');
      expect(steps.filter(({ step }) => step.endsWith('_scanning'))).toEqual([]);
      expect((await demo.freeAdmin.post(START.nmap)).body.message).toContain(
        'needs a paid licence',
      );
      expect(await outcomeOf(demo.acmeUser.post(START.nmap))).toBe('403 FORBIDDEN');
      expect((await demo.acmeAdmin.post(START.nmap)).body.message).toContain('demo');
      expect(lab.trespasses()).toEqual([]);
    });
  },
  ONE_ENGINE,
  async () => {
    lab = await startLab();
    standIns = installStandIns(lab.folder);
    return { ...lab.variables, ...standIns.variables };
  },
);
