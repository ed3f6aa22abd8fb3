import { expect, it } from 'vitest';
import { addRequest } from '../../api/features/registration/service';
import { SYSTEM } from '../../api/platform/access/actor';
import { mailPurgeJob } from '../../api/platform/mail/jobs';
import { globalId } from '../../gateway/ids';
import { DEMO_PASSWORD } from '../harness/client';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { addUser, rowsOf } from './support/accounts';
import { addFailedJob } from './support/furnishings/operations';
import { operationsOf } from './support/operations';
import { dataOf, graphOf, outcomeOf } from './support/replies';
import { daysUntil } from './support/scan-files';

const SECRET_KEY = 'a-secret-key-that-must-never-be-shown';

describeDemo(
  'running the installation',
  (demo) => {
    const set = (key: string, value: unknown) =>
      dataOf(demo.staff.put(`/v1/settings/${key}`, { value }));

    it('uses the settings for new companies, and audits each change', async () => {
      const due = { exploited: 1, critical: 3, high: 9, medium: 27, low: 81 };
      for (const [level, days] of Object.entries(due)) await set(`due_days_${level}`, days);
      await set('trial_days', 21);
      await set('archive_days', 10);
      const company = await dataOf(
        demo.staff.post('/v1/companies', { name: 'New', license: 'trial' }),
      );
      expect([daysUntil(company.license.expires_at), company.due_days]).toEqual([21, due]);
      await dataOf(demo.staff.delete(`/v1/companies/${company.uuid}`));
      const [archived] = await demo.staff.read(`/v1/archived-companies?uuids=${company.uuid}`);
      expect(daysUntil(archived.purge_at)).toBe(10);
      const entries = await rowsOf(
        demo,
        `select changes -> 'trial_days' as change from audit_log where changes ? 'trial_days'`,
      );
      expect(entries).toEqual([{ change: { from: 14, to: 21 } }]);
    });

    it('uses the settings for logins, lockouts, requests and the outbox', async () => {
      await set('session_days', 2);
      await set('lockout_attempts', 3);
      await set('lockout_minutes', 40);
      const { uuid, email, client } = await addUser(demo, demo.companies.Acme, 'standardUser');
      const [login] = await rowsOf(demo, 'select expires_at from sessions where user_uuid = $1', [
        uuid,
      ]);
      expect(daysUntil(login.expires_at)).toBe(2);
      for (let guess = 0; guess < 3; guess += 1)
        await client.post('/v1/login', { email, password: 'wrong' });
      const { body } = await client.post('/v1/login', { email, password: DEMO_PASSWORD });
      expect(body.message).toBe('Too many attempts. Try again in 40 minutes.');

      const ask = () =>
        demo.services.transact(SYSTEM, (scope) => addRequest(scope, 'new@visitor.example'));
      await ask();
      await set('registration_open', false);
      await expect(ask()).rejects.toMatchObject({ code: 'REGISTRATION_CLOSED' });

      await set('mail_days', 3);
      await rowsOf(
        demo,
        `insert into mails (uuid, recipient, subject, created_at)
          select gen_random_uuid(), 'aged@test.example', age, now() - age::interval from unnest('{2 days,4 days}'::text[]) as age`,
      );
      await mailPurgeJob.run(demo.services, undefined);
      expect(
        await rowsOf(demo, `select subject from mails where recipient = 'aged@test.example'`),
      ).toEqual([{ subject: '2 days' }]);
    });

    it('refuses a value that does not fit, an unknown key, and staff who may only read', async () => {
      const before = await demo.staff.read('/v1/settings');
      for (const value of [0, 366, 1.5, '14', true, null]) {
        const { status, body } = await demo.staff.put('/v1/settings/trial_days', { value });
        expect([status, Object.keys(body.fields)], String(value)).toEqual([422, ['value']]);
      }
      expect((await demo.staff.put('/v1/settings/registration_open', { value: 1 })).status).toBe(
        422,
      );
      expect((await demo.staff.get('/v1/settings/colour')).status).toBe(422);
      const { client } = await addUser(demo, null, 'consultant');
      expect(await outcomeOf(client.put('/v1/settings/trial_days', { value: 9 }))).toBe(
        '403 FORBIDDEN',
      );
      expect(await client.read('/v1/settings')).toEqual(before);
    });

    it('shows the environment without its secrets', async () => {
      const { text, body } = await demo.staff.get('/v1/environment');
      for (const secret of [SECRET_KEY, DEMO_PASSWORD, 'mailer', 'hunter2', 'parapet_test_'])
        expect(text).not.toContain(secret);
      expect(body.data.find(({ name }) => name === 'SMTP_URL').value).toBe('127.0.0.1:2525');
    });

    it('lists a job that really failed, with its cause, and retries it', async () => {
      await rowsOf(demo, `update pgboss.queue set retry_limit = 0 where name = 'bulk-operation'`);
      await rowsOf(demo, `alter table tags add constraint broken check (name <> 'Retried')`);
      const request = { action: 'tag', name: 'Retried', search: 'Acme', expected_count: 1 };
      const operation = await dataOf(demo.staff.post('/v1/bulk-operations', request));
      const failed = () => demo.staff.read('/v1/failed-jobs?search=bulk');
      await expect.poll(failed, { timeout: 30_000 }).toHaveLength(1);
      const [job] = await failed();
      expect(job).toMatchObject({
        attempts: 1,
        error: 'new row for relation "tags" violates check constraint "broken"',
      });
      const backlog = await demo.staff.read('/v1/job-backlog');
      expect(backlog.find(({ name }) => name === 'bulk-operation')).toMatchObject({
        waiting: 0,
        failed: 1,
      });

      await rowsOf(demo, 'alter table tags drop constraint broken');
      const retry = () => demo.staff.post('/v1/failed-jobs/retry', { uuids: [job.uuid] });
      expect(await dataOf(retry())).toEqual({ count: 1 });
      const done = async () =>
        (await demo.staff.read(`/v1/bulk-operations/${operation.uuid}`)).counts.done;
      await expect.poll(done, { timeout: 30_000 }).toBe(1);
      expect(await outcomeOf(retry())).toBe('409 NOT_FAILED');
    });

    it('refuses to retry a job whose report no longer waits for it', async () => {
      const [{ uuid }] = await rowsOf(
        demo,
        `select uuid from reports where status = 'ready' limit 1`,
      );
      const job = await addFailedJob(demo, 'report-print', { uuid });
      const listed = () => demo.staff.read(`/v1/failed-jobs?uuids=${job}`);
      const retry = () => outcomeOf(demo.staff.post('/v1/failed-jobs/retry', { uuids: [job] }));
      expect(await retry()).toBe('422 NOT_RETRYABLE');
      expect(await listed()).toMatchObject([
        { retry_obstacle: expect.stringContaining('edit and save the report') },
      ]);
      await rowsOf(demo, `update reports set status = 'queued' where uuid = $1`, [uuid]);
      expect(await listed()).toMatchObject([{ retry_obstacle: null }]);
      expect(await retry()).toBe('200');
    });

    it("gives nothing of a failed job's data, nor what its error repeats", async () => {
      const data = { companyUuid: demo.companies.Acme, token: 'tok-123456' };
      const message = `tok-123456 for exec@home.example at https://u:pw9@hooks.example/T0/hook77 gave "Project Anvil"`;
      await addFailedJob(demo, 'integration-deliver', data, {
        message,
        detail: 'row-detail',
        stack: 'at stack-line',
      });
      await addFailedJob(demo, 'leak-search', data, {
        name: 'TypeError',
        message: 'Cannot find Jane Doe',
      });
      const { failedJobs } = await graphOf(
        demo.staff,
        '{ failedJobs(first: 2) { nodes { error company { name } } } }',
      );
      expect(failedJobs.nodes).toEqual(
        [
          "TypeError. This job handles private data, so the message is only in the worker's log.",
          '[redacted] for [redacted] at https://hooks.example gave [redacted]',
        ].map((error) => ({ error, company: { name: 'Acme' } })),
      );
      expect((await demo.staff.get('/v1/failed-jobs')).text).not.toMatch(
        /tok-|row-detail|stack-line|Jane/,
      );
    });

    it('lets no customer near any of it, even one whose role has every permission', async () => {
      await rowsOf(
        demo,
        `insert into roles (name, reach, permissions) values ('all', 'organisation', '[{"resource":"*","action":"*"}]')`,
      );
      const { client: mighty } = await addUser(demo, demo.companies.Northwind, 'all');
      const [{ uuid }] = await demo.staff.read('/v1/bulk-operations');
      const staffOnly =
        /^\/v1\/(settings|environment|bulk-|diagnostics|job-backlog|failed-jobs|demo-accounts|admin\/demo)/;
      const operations = (await operationsOf(demo.staff)).filter(({ path }) =>
        staffOnly.test(path),
      );
      expect(operations).toHaveLength(25);
      const body = { action: 'scan', expected_count: 1, value: 5, name: 'Mine', uuids: [uuid] };
      const change = 'selection: {}, change: { action: SCAN }';
      const idOf = (type: string) => `"${globalId(type, demo.companies.Acme)}"`;
      const queries = [
        'settings',
        'environment',
        'diagnostics',
        'jobBacklog',
        'failedJobs',
        'demoOverview',
        'bulkOperations',
        `bulkOperation(uuid: "${uuid}")`,
        `bulkResults(operationUuid: "${uuid}")`,
      ];
      const mutations = [
        'settingUpdate(input: { key: TRIAL_DAYS, value: 5 })',
        'diagnosticRun(input: { key: "storage" })',
        `failedJobRetry(input: { ids: [${idOf('FailedJob')}] })`,
        `bulkOperationPreview(input: { ${change} })`,
        `bulkOperationStart(input: { ${change}, expectedCount: 1 })`,
        `bulkOperationStop(input: { id: ${idOf('BulkOperation')} })`,
        'demoAccountCreate(input: { name: "Mine" })',
        `demoAccountPasswordRenew(input: { id: ${idOf('DemoAccount')} })`,
        'demoReset(input: {})',
        'demoRemove(input: {})',
        'demoSeederRun',
      ];
      for (const client of [demo.acmeAdmin, demo.partnerAdmin, mighty]) {
        for (const { method, path, label } of operations) {
          const address = path
            .replace('{uuid}', uuid)
            .replace('{key}', path.includes('settings') ? 'trial_days' : 'storage');
          const reply = client.send(method, address, method === 'GET' ? undefined : body);
          expect.soft(await outcomeOf(reply), label).toBe('403 FORBIDDEN');
        }
        for (const field of queries) {
          const { data } = await client.graphql(`{ it: ${field} { __typename } }`);
          expect.soft(data, field).toEqual({ it: null });
        }
        for (const field of mutations) {
          const { data } = await client.graphql(
            `mutation { it: ${field} { userErrors { code } } }`,
          );
          expect.soft(data, field).toEqual({ it: { userErrors: [{ code: 'FORBIDDEN' }] } });
        }
      }
    });
  },
  ONE_ENGINE,
  // Nothing here sends mail.
  () => ({ SECRET_KEY, SMTP_URL: 'smtp://mailer:hunter2@127.0.0.1:2525' }),
);
