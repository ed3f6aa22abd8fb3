import { setTimeout } from 'node:timers/promises';
import { pino } from 'pino';
import { describe, expect, inject, it, onTestFinished } from 'vitest';
import { addressFound } from '../../api/checks/engine/discoveries';
import { present } from '../../api/checks/engine/verdicts';
import { getCheck } from '../../api/features/checks/queries';
import { createCompany } from '../../api/features/companies/service';
import { reviseInventory } from '../../api/features/inventory/revise';
import { getPlugin } from '../../api/features/plugins/queries';
import { updatePlugin } from '../../api/features/plugins/service';
import { scanScheduleJob } from '../../api/features/scans/schedule';
import { startScan, stopScan } from '../../api/features/scans/service';
import { scanJob } from '../../api/features/scans/worker';
import { addFilter } from '../../api/features/scope/filters';
import { SYSTEM } from '../../api/platform/access/actor';
import { openServices } from '../../api/platform/services';
import { readSettings } from '../../api/platform/settings/settings';
import { createDatabase, ENGINES, POSTGRES_URL } from '../harness/databases';
import { rowsOf } from './support/accounts';

const PATIENTLY = { timeout: 60_000 };
const REASON = { relation: 'address', claim: 'theirs', evidence: 'Tested.' };

/** Two checks that touch no network: the domain `n.example` has n addresses, visited one by one. */
function testChecks(visit: (address: string) => Promise<void>) {
  const shared = { name: 'Tested', mode: 'passive', produces: ['ip_address'] };
  const addressesOf = (count: number) =>
    Array.from({ length: count }, (_, index) => `2001:db8:${count}::${index + 1}`);
  return [
    {
      ...shared,
      key: 'list',
      watches: ['seed_domain'],
      run: async ({ value }) => ({
        found: addressesOf(parseInt(value)).flatMap((address) => addressFound(address, REASON)),
      }),
    },
    {
      ...shared,
      key: 'visit',
      watches: ['ip_address'],
      concurrency: 1,
      run: ({ value }) => visit(value).then(() => ({})),
    },
  ];
}

for (const engine of ENGINES) {
  describe.skipIf(engine === 'postgres' && !POSTGRES_URL)(`scan turns (${engine})`, () => {
    /** Each of its visits takes `lasts` milliseconds, and they hang from the `hangFrom`th on. */
    async function openSite(pace = { workers: 1, fairShareMs: 60_000 }, moreChecks = []) {
      const database = await createDatabase(engine, inject('demoDatabases')[engine]);
      const visit = async (address: string) => {
        site.visited.push(address);
        if (site.visited.length >= site.hangFrom) await new Promise(() => {});
        await setTimeout(site.lasts);
      };
      const settings = readSettings({ ...database.variables, OFFLINE: '1' });
      const log = pino({ level: 'error' });
      const open = () =>
        openServices(settings, log, [scanJob([...testChecks(visit), ...moreChecks], pace)]);
      const site = {
        services: await open(),
        visited: [] as string[],
        hangFrom: Infinity,
        lasts: 0,
        run: (work) => site.services.transact(SYSTEM, work),
        addCompany: (size: number, columns = {}) =>
          site.run(async (scope) => {
            const { uuid } = await createCompany(scope, { name: 'Test', license: 'pro' });
            await scope.db
              .insertInto('profile_domains')
              .values({ company_uuid: uuid, value: `${size}.example`, dns_token: 'token' })
              .execute();
            await scope.db
              .updateTable('companies')
              .set({ name: 'Test', ...columns })
              .where('uuid', '=', uuid)
              .execute();
            await reviseInventory(scope, uuid);
            return uuid;
          }),
        start: (companyUuid: string) =>
          site.run((scope) => startScan(scope, companyUuid, 'manual')),
        scan: async (uuid: string) =>
          (await rowsOf(site, 'select * from scans where uuid = $1', [uuid]))[0],
        schedule: () =>
          scanScheduleJob.run({ ...site.services, signal: new AbortController().signal }),
        async restart() {
          await site.services.close();
          site.services = await open();
        },
      };
      onTestFinished(() => site.services.close().finally(database.drop));
      return site;
    }

    it('lets a small company finish while a large one is under way on the only worker', async () => {
      const site = await openSite({ workers: 1, fairShareMs: 0 });
      const large = await site.start(await site.addCompany(9));
      const small = await site.start(await site.addCompany(1));
      // Each visit lasts longer than a worker takes to notice the queue.
      site.lasts = 1200;
      await site.services.startWorkers();
      await expect.poll(() => site.scan(small), PATIENTLY).toMatchObject({ status: 'complete' });
      site.lasts = 0;
      await expect
        .poll(() => site.scan(large), PATIENTLY)
        .toMatchObject({ status: 'complete', tasks_done: 10 });
      expect(site.visited.indexOf('2001:db8:1::1')).toBeLessThan(5);
      expect(new Set(site.visited).size).toBe(site.visited.length);
    });

    it('shows its progress, resumes after a restart without repeating work, and stops when told', async () => {
      const site = await openSite();
      const company = await site.addCompany(6);
      site.hangFrom = 3;
      const scan = await site.start(company);
      expect(await site.start(company)).toBe(scan);
      await site.services.startWorkers();
      await expect
        .poll(() => site.scan(scan), PATIENTLY)
        .toMatchObject({ status: 'running', tasks_done: 3, tasks_total: 7 });

      await site.restart();
      site.hangFrom = 6;
      await site.services.startWorkers();
      await expect.poll(() => site.scan(scan), PATIENTLY).toMatchObject({ tasks_done: 5 });
      expect(site.visited.map((address) => address.at(-1)).join('')).toBe('123345');

      await site.run((scope) => stopScan(scope, scan));
      const active = `select from pgboss.job where name = 'scan-turn' and state < 'completed'`;
      await expect.poll(() => rowsOf(site, active), PATIENTLY).toEqual([]);
      expect(await site.scan(scan)).toMatchObject({ status: 'stopped', tasks_done: 5 });
      expect(site.visited).toHaveLength(6);
    });

    it('holds a plugin to the concurrency and deadline that staff set, and shows it running', async () => {
      let atOnce = 0;
      let most = 0;
      const hanging = {
        key: 'reverse-dns',
        name: 'Reverse DNS',
        mode: 'passive',
        watches: ['ip_address'],
        produces: [],
        run() {
          most = Math.max(most, (atOnce += 1));
          // Just short of the deadline, which alone ends the run.
          void setTimeout(900).then(() => (atOnce -= 1));
          return new Promise(() => {});
        },
      };
      const site = await openSite(undefined, [hanging]);
      const settings = { deadline_seconds: 1, concurrency: 2 };
      await site.run((scope) => updatePlugin(scope, hanging.key, { settings }));
      const company = await site.addCompany(4);
      const scan = await site.start(company);
      await site.services.startWorkers();
      const statuses = () =>
        site.run(async (scope) => {
          const plugin = await getPlugin(scope, site.services.settings, hanging.key);
          return [plugin.status, (await getCheck(scope, plugin.check_uuid, company)).status];
        });
      await expect.poll(statuses, PATIENTLY).toEqual(['Running', 'Running']);
      await expect.poll(() => site.scan(scan), PATIENTLY).toMatchObject({ status: 'complete' });
      expect((await site.scan(scan)).checks.at(-1)).toMatchObject({
        failed: 4,
        notes: ['It did not finish within 1 second.'],
      });
      expect([most, await statuses()]).toEqual([2, ['Waiting', 'Waiting']]);
    });

    it('abandons a running check on what is put out of scope', async () => {
      const site = await openSite();
      const company = await site.addCompany(1);
      site.hangFrom = 1;
      const scan = await site.start(company);
      await site.services.startWorkers();
      await expect.poll(() => site.visited, PATIENTLY).toHaveLength(1);
      await site.run((scope) =>
        addFilter(scope, { company_uuid: company, value: site.visited[0] }),
      );
      await expect
        .poll(() => site.scan(scan), PATIENTLY)
        .toMatchObject({ status: 'complete', tasks_done: 1 });
    });

    it('resolves the risks of an asset that has ceased to exist, but for those that outlive it', async () => {
      const raising = (key: string, outlivesAsset: boolean) => {
        const rule = {
          key,
          name: key,
          severity: 'low',
          riskType: 'misconfiguration',
          description: '',
          solution: '',
        };
        const run = async () => ({
          isAbsent: true,
          verdicts: [present(rule, { evidence: 'Tested.' })],
        });
        return {
          key,
          name: key,
          mode: 'passive',
          watches: ['ip_address'],
          produces: [],
          rules: [rule],
          outlivesAsset,
          run,
        };
      };
      const site = await openSite(undefined, [raising('lasting', true), raising('passing', false)]);
      const company = await site.addCompany(1);
      const scan = await site.start(company);
      await site.services.startWorkers();
      await expect.poll(() => site.scan(scan), PATIENTLY).toMatchObject({ status: 'complete' });
      expect(
        await rowsOf(site, 'select name, status from risks where company_uuid = $1 order by name', [
          company,
        ]),
      ).toEqual([
        { name: 'lasting', status: 'open' },
        { name: 'passing', status: 'resolved' },
      ]);
    });

    it('schedules only the companies that may be scanned, and hands on a scan whose worker died', async () => {
      const site = await openSite();
      const due = await site.addCompany(2);
      const barred = {
        'has expired': { licence_expires_at: '2020-01-01T00:00:00Z' },
        'is inactive': { is_active: false },
        'Terms not accepted.': { terms_accepted: false },
        'demo company': { is_demo: true },
      };
      for (const [reason, columns] of Object.entries(barred)) {
        await expect(site.start(await site.addCompany(3, columns))).rejects.toThrow(reason);
      }
      const lapsing = await site.addCompany(4);
      const lapsed = await site.start(lapsing);
      await rowsOf(site, 'update companies set is_active = false where uuid = $1', [lapsing]);
      await site.schedule();
      const scheduled = `select * from scans where trigger = 'schedule' and company_uuid in (select uuid from companies where name = 'Test')`;
      const [scan, ...others] = await rowsOf(site, scheduled);
      expect([scan.company_uuid, others]).toEqual([due, []]);

      // What a killed worker leaves: a job that nobody will finish, and a heartbeat that has stopped.
      await rowsOf(site, `delete from pgboss.job where data ->> 'scanUuid' = $1`, [scan.uuid]);
      await rowsOf(
        site,
        `update scans set status = 'running', heartbeat_at = now() - interval '5 minutes' where uuid = $1`,
        [scan.uuid],
      );
      await site.schedule();
      await site.services.startWorkers();
      await expect
        .poll(() => site.scan(scan.uuid), PATIENTLY)
        .toMatchObject({ status: 'complete' });
      expect(await site.scan(lapsed)).toMatchObject({
        status: 'stopped',
        error: expect.stringContaining('inactive'),
      });
      expect(site.visited).toEqual(['2001:db8:2::1', '2001:db8:2::2']);

      await site.schedule();
      expect(await rowsOf(site, scheduled)).toHaveLength(1);
      await rowsOf(site, `update company_plugins set started_at = now() - interval '25 hours'`);
      await site.schedule();
      expect(await rowsOf(site, scheduled)).toHaveLength(2);
    });
  });
}
