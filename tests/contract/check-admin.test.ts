import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { runHistoryPurgeJob } from '../../api/features/plugins/jobs';
import { recordPluginRuns } from '../../api/features/plugins/runs';
import { scanScheduleJob } from '../../api/features/scans/schedule';
import { jobActor } from '../../api/platform/access/actor';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { startLab, type Lab } from '../lab/lab';
import { addCompany, addUser, rowsOf } from './support/accounts';
import { dataOf, graphOf, outcomeOf } from './support/replies';
import { scansEnded } from './support/scans';

const KEY = 'a-key-that-must-not-be-logged';

let lab: Lab;
afterEach(() => {
  lab?.dns.mend();
  lab?.sources.mend();
});
afterAll(() => lab?.stop());

// The tests are one story, in order.
describeDemo(
  'checks, as staff run them',
  (demo) => {
    let company;
    /** Every scan so far, for counts that owe nothing to the plugins' own records. */
    const scans = [];

    const checkOf = async (key: string, client = company.admin) =>
      (await client.read('/v1/checks?limit=50')).find((check) => check.key === key);
    const putCheck = async (key: string, changes, client = demo.staff) =>
      client.put(`/v1/checks/${(await checkOf(key, demo.staff)).uuid}`, changes);
    const setCheck = (key: string, changes) => dataOf(putCheck(key, changes));
    const pluginOf = (slug: string) => demo.staff.read(`/v1/osint-plugins/${slug}`);
    const setPlugin = (slug: string, changes) =>
      dataOf(demo.staff.put(`/v1/osint-plugins/${slug}`, changes));
    const tune = async (slug: string, settings) =>
      setPlugin(slug, { settings: { ...(await pluginOf(slug)).settings, ...settings } });
    const logsOf = async (slug: string, query = '') =>
      demo.staff.read(
        `/v1/osint-plugins/logs?limit=1000&plugin_uuid=${(await pluginOf(slug)).uuid}&${query}`,
      );
    const sourceOf = async (key: string) =>
      (await demo.staff.read('/v1/external-search-sources?with_hidden=true&limit=100')).find(
        (source) => source.key === key,
      );
    const setSource = async (key: string, changes) =>
      dataOf(demo.staff.put(`/v1/external-search-sources/${(await sourceOf(key)).uuid}`, changes));
    const run = (job, data?) =>
      job.run({ ...demo.services, signal: new AbortController().signal }, data);

    async function lastScan(client = company.admin) {
      await scansEnded(demo);
      const [scan] = await client.read('/v1/scans');
      expect(scan.status).toBe('complete');
      if (!scans.some(({ uuid }) => uuid === scan.uuid)) scans.push(scan);
      return { ...scan, of: (key: string) => scan.checks.find((check) => check.key === key) };
    }
    async function scanAgain() {
      await dataOf(company.admin.post('/v1/scans'));
      return lastScan();
    }
    const mailRisks = () =>
      rowsOf(
        demo,
        `select uuid, name, status from risks join risk_details on risk_uuid = uuid
        where risks.company_uuid = $1 and check_key in ('spf', 'dmarc', 'mta-sts') order by uuid`,
        [company.uuid],
      );

    beforeAll(async () => {
      // Before there is a real company, the demo's runs are shown, and marked.
      const { statistics, error_count: errors } = await pluginOf('certspotter');
      expect([statistics.is_demo, errors > 0]).toEqual([true, true]);
      company = await addCompany(demo, { license: 'pro' });
    });

    it("leaves the demo's runs out of a real installation's figures and statuses", async () => {
      expect(await pluginOf('certspotter')).toMatchObject({
        error_count: 0,
        error_rate: null,
        companies_count: 0,
        statistics: { runs: 0, is_demo: false },
      });
      expect(new Set((await logsOf('certspotter')).map((log) => log.is_demo))).toEqual(
        new Set([true]),
      );
      expect((await checkOf('mail', demo.staff)).last_checked_at).toBeNull();
      const source = await setSource('certspotter', { enabled: true });
      expect(source).toMatchObject({ status: 'WARNING', last_checked: null });
      expect(source.request_logs[0].is_demo).toBe(true);
      expect(await checkOf('mail')).toMatchObject({ result: 'never_run', last_checked_at: null });
    });

    it("follows a plugin's own settings, and tells apart how each check went", async () => {
      await tune('word-list', { words: 'WWW, no-such-host www' });
      await setSource('certspotter', { enabled: false });
      await dataOf(company.admin.post('/v1/profiles/domains', { value: lab.domain }));
      await lastScan();
      const guessed = await rowsOf(
        demo,
        `select value from asset_links join assets on assets.uuid = to_uuid
        where check_key = 'word-list' and assets.company_uuid = $1`,
        [company.uuid],
      );
      expect(guessed).toEqual([{ value: `www.${lab.domain}` }]);

      const risks = await mailRisks();
      expect(risks.length).toBeGreaterThan(0);
      expect(await checkOf('mail')).toMatchObject({
        status: 'Waiting',
        result: 'at_risk',
        open_risks_count: risks.length,
      });
      expect(await checkOf('discovery')).toMatchObject({ result: 'complete' });
      expect(await checkOf('service_scan')).toMatchObject({ result: 'never_run' });
      expect((await checkOf('network')).note).toBe(
        `Open TCP ports: ${lab.domain} is not verified yet.`,
      );
      expect(await pluginOf('ip-location')).toMatchObject({
        is_online: false,
        offline_reason: expect.stringContaining('MMDB_PATH'),
      });
    });

    it('skips what is turned off, says why, and removes and resolves nothing for it', async () => {
      const inventory = () => company.admin.read('/v1/assets?limit=1000');
      const before = [await mailRisks(), (await inventory()).map(({ value }) => value)];
      await setCheck('mail', { enabled: false });
      await setPlugin('word-list', { enabled: false });
      const scan = await scanAgain();
      expect(scan.of('spf')).toMatchObject({
        complete: 0,
        notes: ['Email Security is turned off.'],
      });
      expect(scan.of('word-list')).toMatchObject({
        skipped: 1,
        notes: ['Common host names is turned off.'],
      });
      expect([await mailRisks(), (await inventory()).map(({ value }) => value)]).toEqual(before);
      expect(await checkOf('mail')).toMatchObject({
        status: 'Disabled',
        result: 'turned_off',
        next_check_at: null,
      });
      expect(await pluginOf('spf')).toMatchObject({
        enabled: true,
        status: 'Disabled',
        is_online: false,
      });

      const [risk] = await mailRisks();
      const checkedAt = async () =>
        (await company.admin.read(`/v1/risks/${risk.uuid}`)).last_check.checked_at;
      const inScan = await checkedAt();
      await dataOf(company.admin.post(`/v1/risks/${risk.uuid}/retest`));
      await scansEnded(demo);
      expect(await checkedAt()).not.toBe(inScan);
      expect(await company.admin.read(`/v1/risks/${risk.uuid}`)).toMatchObject({
        status: 'open',
        last_check: { verdict: 'could_not_check', note: 'Email Security is turned off.' },
      });
      await setCheck('mail', { enabled: true });
      await setPlugin('word-list', { enabled: true });
    });

    it('keeps a pro check, and a pro plugin, from a free licence', async () => {
      await setCheck('mail', { is_pro: true });
      await setPlugin('caa', { is_pro: true });
      const free = await addCompany(demo, { license: 'free' });
      await dataOf(free.admin.post('/v1/profiles/domains', { value: lab.domain }));
      const scan = await lastScan(free.admin);
      expect(scan.of('dmarc')).toMatchObject({
        complete: 0,
        notes: ['Email Security needs a paid licence.'],
      });
      expect(scan.of('caa')).toMatchObject({ complete: 0, notes: ['CAA needs a paid licence.'] });
      expect(await checkOf('mail', free.admin)).toMatchObject({
        status: 'Disabled',
        result: 'needs_upgrade',
      });
      const paid = await scanAgain();
      expect([paid.of('dmarc').skipped, paid.of('caa').skipped]).toEqual([0, 0]);
      await rowsOf(demo, 'update companies set is_active = false where uuid = $1', [free.uuid]);
    });

    it('starts a scheduled scan when something is due, and runs only that', async () => {
      const nextScan = async () => {
        const query = 'query ($uuid: UUID!) { company(uuid: $uuid) { scanning { nextAt } } }';
        return Date.parse(
          (await graphOf(company.admin, query, { uuid: company.uuid })).company.scanning.nextAt,
        );
      };
      const age = (hours: number) =>
        rowsOf(
          demo,
          `update company_plugins set started_at = started_at - make_interval(hours => $2) where company_uuid = $1`,
          [company.uuid, hours],
        );
      const last = await lastScan();
      expect((await nextScan()) - Date.parse(last.created_at)).toBe(24 * 3_600_000);
      await setPlugin('spf', { frequency: 'hourly', interval: 2 });
      expect((await nextScan()) - Date.parse(last.created_at)).toBe(2 * 3_600_000);

      await age(1);
      await run(scanScheduleJob);
      expect((await lastScan()).uuid).toBe(last.uuid);

      // As if one asset were new to a plugin that is not due.
      await rowsOf(
        demo,
        `delete from asset_checks where company_uuid = $1 and check_key = 'dnssec'`,
        [company.uuid],
      );
      await age(1);
      await run(scanScheduleJob);
      const hourly = await lastScan();
      expect([hourly.trigger, hourly.checks.map(({ key }) => key)]).toEqual([
        'schedule',
        ['spf', 'dnssec'],
      ]);
      expect(hourly.of('spf').complete).toBe(last.of('spf').complete);

      expect((await setPlugin('spf', { frequency: null })).schedule).toEqual({
        frequency: 'daily',
        interval: 1,
        follows_check: true,
      });
      await setCheck('mail', { frequency: 3 });
      await age(25);
      await run(scanScheduleJob);
      const daily = await lastScan();
      expect([daily.of('dns').complete > 0, daily.of('spf'), daily.of('dmarc')]).toEqual([
        true,
        undefined,
        undefined,
      ]);
    });

    it('caps the assets of a run, takes the least recently checked first, and says so', async () => {
      await setCheck('mail', { max_targets_per_run: 1 });
      const checkedIn = async ({ uuid }) =>
        rowsOf(
          demo,
          `select distinct asset_uuid from asset_checks
          where scan_uuid = $1 and check_key in ('spf', 'dmarc', 'mta-sts') and outcome <> 'skipped'`,
          [uuid],
        );
      const first = await checkedIn(await scanAgain());
      const scan = await scanAgain();
      const second = await checkedIn(scan);
      expect([first.length, second.length]).toEqual([1, 1]);
      expect(second).not.toEqual(first);
      const note =
        'Email Security looks at no more than 1 asset in a run, the least recently checked first.';
      expect(scan.of('spf')).toMatchObject({ complete: 1, notes: [note] });
      expect(await checkOf('mail')).toMatchObject({ result: 'partial', note });
      await setCheck('mail', { max_targets_per_run: 1000 });
    });

    it('looks up every name, whatever the cap on discovery', async () => {
      const uncapped = await lastScan();
      await setCheck('discovery', { max_targets_per_run: 1 });
      const capped = await scanAgain();
      await setCheck('discovery', { max_targets_per_run: 1000 });
      expect(capped.of('dns')).toEqual(uncapped.of('dns'));
      expect(capped.of('reverse-dns').skipped).toBeGreaterThan(0);
    });

    it('logs real requests and failures, and has figures that equal what the scans say', async () => {
      await setSource('certspotter', { enabled: true });
      lab.sources.set('certspotter', 'bad_gateway');
      await scanAgain();
      expect(await sourceOf('certspotter')).toMatchObject({ status: 'ERROR' });
      expect(await pluginOf('certspotter')).toMatchObject({ is_online: false, error_rate: 100 });
      lab.sources.mend();
      await scanAgain();

      const source = await sourceOf('certspotter');
      const real = source.request_logs.filter((log) => !log.is_demo).toReversed();
      const sent = lab.sources.requests.filter((request) => request.source === 'certspotter');
      expect(sent[0].authorization).toContain(KEY);
      expect(real.map(({ target }) => target.replace(/^[^/]+/, ''))).toEqual(
        sent.map(({ path }) => path),
      );
      expect([
        real[0].response_status_code,
        real.at(-1).response_status_code,
        source.status,
      ]).toEqual([502, 200, 'OK']);
      expect(real[0].response_body).toContain('Something went wrong');
      expect(JSON.stringify(source)).not.toContain(KEY);

      for (const plugin of await demo.staff.read('/v1/osint-plugins?limit=100')) {
        const counts = scans.flatMap(({ checks }) =>
          checks.filter(({ key }) => key === plugin.slug),
        );
        for (const outcome of ['complete', 'partial', 'failed']) {
          const total = counts.reduce((sum, count) => sum + count[outcome], 0);
          expect(plugin.statistics[outcome], `${plugin.slug} ${outcome}`).toBe(total);
        }
      }
      expect(await pluginOf('certspotter')).toMatchObject({
        is_online: true,
        error_count: 1,
        error_rate: 50,
        efficiency: 50,
        efficiency_level: 'medium',
        companies_count: 1,
        companies_updated_count: 1,
      });
      expect(await pluginOf('dns')).toMatchObject({ efficiency_level: 'low', companies_count: 2 });
      expect((await pluginOf('dns')).statistics.found).toBeGreaterThan(0);
      const errors = (await logsOf('certspotter', 'status=error')).filter((log) => !log.is_demo);
      expect(errors).toMatchObject([
        {
          subject: lab.domain,
          company_uuid: company.uuid,
          message: expect.stringContaining('502'),
        },
      ]);
    });

    it('clears the error logs, then all, and keeps the figures', async () => {
      const statuses = async () =>
        new Set((await logsOf('certspotter')).map(({ status }) => status));
      await dataOf(demo.staff.delete('/v1/osint-plugins/certspotter/logs?status=error'));
      expect(await statuses()).toEqual(new Set(['success', 'warning', 'informational']));
      await dataOf(demo.staff.delete('/v1/osint-plugins/certspotter/logs'));
      expect(await statuses()).toEqual(new Set());
      expect((await pluginOf('certspotter')).error_count).toBe(1);
      expect((await logsOf('dns')).length).toBeGreaterThan(0);
    });

    it('keeps its logs bounded, and purges what is old', async () => {
      const record = (outcome: string, count: number, at?: string) =>
        demo.services.transact(jobActor(company.uuid), (scope) => {
          const one = {
            pluginKey: 'look-alikes',
            subject: 'a.example',
            outcome,
            note: null,
            durationMs: 10.4,
            found: 1,
          };
          return recordPluginRuns(scope, company.uuid, Array(count).fill(one), at);
        });
      const own = async () => (await logsOf('look-alikes')).filter((log) => !log.is_demo);
      await record('failed', 1, '2020-01-01T00:00:00.000Z');
      await run(runHistoryPurgeJob);
      await record('complete', 1000);
      expect(await own()).toMatchObject([{ status: 'success', message: 'Checked 1,000 targets.' }]);
      for (let round = 0; round < 40; round += 1) await record('failed', 25);
      expect(await own()).toHaveLength(200);
      expect(await pluginOf('look-alikes')).toMatchObject({
        error_count: 1000,
        error_rate: 50,
        statistics: { found: 2000, average_duration_ms: 10 },
      });
    });

    it('hides a check and a source from those that it should', async () => {
      const { uuid } = await setCheck('mail', { visible_to_customers: false });
      expect(await checkOf('mail')).toBeUndefined();
      expect(await outcomeOf(company.admin.get(`/v1/checks/${uuid}`))).toBe('404 NOT_FOUND');
      expect((await lastScan()).of('spf')).toBeUndefined();
      const [domain] = await rowsOf(
        demo,
        `update asset_checks set outcome = 'failed' where company_uuid = $1 and check_key = 'spf'
         returning asset_uuid as uuid`,
        [company.uuid],
      );
      const seenBy = async (client) => {
        const [{ checks }] = await client.read(`/v1/assets/details?uuids=${domain.uuid}`);
        const asset = await client.read(`/v1/assets/${domain.uuid}`);
        return { keys: checks.map(({ key }) => key), unfinished: asset.unfinished_check_count };
      };
      const [byCustomer, byStaff] = [await seenBy(company.admin), await seenBy(demo.staff)];
      expect(byStaff.keys).toContain('spf');
      expect(byCustomer.keys).toContain('dns');
      expect(byCustomer.keys).not.toContain('spf');
      expect(byCustomer.unfinished).toBeLessThan(byStaff.unfinished);
      expect(
        await demo.staff.read(`/v1/checks/${uuid}?company_uuid=${company.uuid}`),
      ).toMatchObject({ result: 'at_risk' });

      const named = async () => (await checkOf('discovery')).sources.map(({ name }) => name);
      expect(await named()).toContain('GitHub');
      await setSource('github', { visible_to_customers: false, visible_in_admin: false });
      expect(await named()).not.toContain('GitHub');
      const told = async () =>
        JSON.stringify([await checkOf('discovery'), await company.admin.read('/v1/scans')]);
      await setSource('certspotter', { enabled: false });
      await scanAgain();
      expect((await checkOf('discovery')).note).toContain('Cert Spotter');
      await setSource('certspotter', { visible_to_customers: false });
      expect(await told()).not.toMatch(/Cert Spotter|GitHub/);
      const listed = await demo.staff.read('/v1/external-search-sources?limit=100');
      const discovery = listed.filter(({ category }) => category === 'discovery');
      expect(discovery.map(({ key }) => key)).toEqual([
        'aws_ranges',
        'certspotter',
        'cloudflare_ranges',
        'crtsh',
        'rdap',
      ]);
    });

    it('refuses bad changes with their cause, and changes nothing', async () => {
      const before = await pluginOf('word-list');
      const settings = (changes) => ({
        enabled: false,
        settings: { ...before.settings, ...changes },
      });
      for (const [slug, changes, field, cause] of [
        ['dns', { enabled: false }, 'enabled', 'every scan needs'],
        ['dns', { is_pro: true }, 'is_pro', 'every scan needs'],
        ['word-list', { frequency: 'weekly' }, 'interval', 'required'],
        ['logo-search', { frequency: 'weekly', interval: 1 }, 'frequency', 'runs with each search'],
        ['word-list', { interval: 2 }, 'frequency', 'needs a frequency'],
        ['word-list', settings({ concurrency: '' }), 'settings.concurrency', 'required'],
        [
          'word-list',
          settings({ deadline_seconds: 601 }),
          'settings.deadline_seconds',
          'from 1 to 600',
        ],
        ['word-list', settings({ words: 'www, a.b' }), 'settings.words', '"a.b"'],
        ['word-list', settings({ colour: 1 }), 'settings', '"colour"'],
      ]) {
        const { status, body } = await demo.staff.put(`/v1/osint-plugins/${slug}`, changes);
        expect([status, body.fields]).toEqual([422, { [field]: [expect.stringContaining(cause)] }]);
      }
      expect(await pluginOf('word-list')).toEqual(before);
      for (const changes of [
        { enabled: false },
        { frequency: 0 },
        { max_targets_per_run: 1.5 },
        { description: ' ' },
      ]) {
        const { status, body } = await putCheck('discovery', changes);
        expect([status, Object.keys(body.fields)]).toEqual([422, Object.keys(changes)]);
      }
    });

    it('gives Logo Search the frequency of the search that it runs with', async () => {
      expect(await outcomeOf(putCheck('logo_search', { frequency: 5 }))).toBe('422 INVALID');
      await setCheck('look_alikes', { frequency: 7 });
      expect((await setCheck('logo_search', { frequency: 7 })).frequency).toBe(7);
    });

    it('lets consultants read, keeps customers out, and audits what staff change', async () => {
      const { client: consultant } = await addUser(demo, null, 'consultant');
      for (const path of [
        'osint-plugins',
        'osint-plugins/logs',
        'external-search-sources/request-logs',
      ]) {
        expect((await consultant.get(`/v1/${path}`)).status).toBe(200);
        expect((await company.admin.get(`/v1/${path}`)).status).toBe(403);
      }
      for (const client of [consultant, company.admin]) {
        expect((await putCheck('tls', { enabled: false }, client)).status).toBe(403);
        expect((await client.put('/v1/osint-plugins/spf', { enabled: false })).status).toBe(403);
        expect((await client.delete('/v1/osint-plugins/spf/logs')).status).toBe(403);
      }
      const audited = await rowsOf(
        demo,
        'select action, changes from audit_log where company_uuid is null',
      );
      expect(audited).toEqual(
        expect.arrayContaining([
          { action: 'check.updated', changes: { frequency: { from: 1, to: 3 } } },
          { action: 'plugin.updated', changes: { enabled: { from: true, to: false } } },
          { action: 'source.updated', changes: { enabled: { from: false, to: true } } },
          {
            action: 'plugin.logs_cleared',
            changes: { status: 'error', count: expect.any(Number) },
          },
        ]),
      );
    });

    it('answers the whole graph in a number of calls that its rows do not change', async () => {
      const { errors, data, extensions } = await demo.staff.graphql(`{ checks { nodes { name
        plugins { slug statistics { efficiency } logs(first: 2) { nodes { message company { name } } } } } } }`);
      expect(errors).toBeUndefined();
      expect(data.checks.nodes.flatMap(({ plugins }) => plugins)).toHaveLength(
        (await demo.staff.read('/v1/osint-plugins?limit=100')).length,
      );
      expect(extensions.upstreamCalls).toBe(4);
    });
  },
  ONE_ENGINE,
  async () => {
    lab = await startLab();
    return { ...lab.variables, CERTSPOTTER_KEY: KEY };
  },
);
