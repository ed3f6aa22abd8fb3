import { afterAll, expect, it, vi } from 'vitest';
import { ticketScheduleJob } from '../../api/features/integrations/jobs';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { JIRA_ACCOUNT, startJira } from '../lab/jira';
import { startLab, type Lab } from '../lab/lab';
import { HEALTHY_SITE_DOMAIN, startServiceFaults } from '../lab/service-faults';
import { addCompany } from './support/accounts';
import { forTest, integrate, RECEIVER_VARIABLES, retryNow, sent } from './support/integrations';
import { runJob } from './support/jobs';
import { credential, workplace } from './support/people';
import { dataOf, graphOf, outcomeOf } from './support/replies';
import { nucleiFile } from './support/scan-files';
import { scansEnded } from './support/scans';

let lab: Lab;
afterAll(() => lab?.stop());

describeDemo(
  'a Jira integration',
  (demo) => {
    const setUp = async (fields = {}) => {
      const { admin } = await addCompany(demo, { license: 'pro' });
      const jira = await forTest(startJira());
      const integration = await integrate(admin, 'jira', `${jira.url}/jira/projects`, {
        ...JIRA_ACCOUNT,
        ...fields,
      });
      return {
        admin,
        jira,
        integration,
        path: `/v1/integrations/${integration.uuid}`,
        async find(...findings) {
          await admin.importFile(
            nucleiFile(findings.map((finding) => ({ host: 'www.work.example', ...finding }))),
          );
          await sent(demo);
          return (await admin.read('/v1/risks'))[0];
        },
        ticketsOf: async (risk) =>
          (await admin.read(`/v1/batches/risk-tickets?parents=${risk.uuid}`))[0].result,
      };
    };

    it('files one ticket for a risk, comments on it later, and shows its link', async () => {
      const { admin, jira, find, path } = await setUp();
      const name = `[~accountid:1] {code} @all ${'x'.repeat(225)}`;
      const risk = await find({ name, description: '"漢\n\n'.repeat(12_000) });
      const comment = async () => {
        await dataOf(admin.post(`/v1/risks/${risk.uuid}/comments`, { comment: 'Seen' }));
        await sent(demo);
      };
      await comment();
      expect(jira.issues).toMatchObject([
        { summary: expect.stringContaining('[~accountid:1]'), comments: [{ type: 'doc' }] },
      ]);
      expect(JSON.stringify(jira.issues[0].description)).toContain('What is wrong');

      jira.issues[0].isDeleted = true;
      await comment();
      await dataOf(admin.delete(path));
      const { risks } = await graphOf(admin, '{ risks { nodes { tickets { key url } } } }');
      expect(risks.nodes).toEqual([
        { tickets: [{ key: 'SEC-2', url: `${jira.url}/browse/SEC-2` }] },
      ]);
    });

    it('puts nothing of a guarded risk but its type in its ticket', async () => {
      const work = await workplace(demo);
      const jira = await forTest(startJira());
      await integrate(work.admin, 'jira', jira.url, JIRA_ACCOUNT);
      await work.promote(await work.addPerson('Chair', 'chair@work.example', 'hush@home.example'));
      await work.leak(credential('hush@home.example', 'Hush Dating'));
      await sent(demo);
      expect(jira.issues).toMatchObject([{ summary: 'Leaked Credential' }]);
      expect(JSON.stringify(jira.issues)).not.toMatch(/hush|chair/i);
    });

    it('makes no second ticket when the answer to the first was lost', async () => {
      const { jira, find, integration, ticketsOf } = await setUp();
      jira.faults.push(undefined, 'lose');
      const risk = await find({ name: 'Flaw' });
      expect([jira.issues.length, await ticketsOf(risk)]).toEqual([1, []]);
      await retryNow(demo, integration);
      expect(jira.issues).toHaveLength(1);
      expect(await ticketsOf(risk)).toMatchObject([{ key: 'SEC-1' }]);
    });

    it('files a ticket for each risk of a large import, after the wait that Jira asked for', async () => {
      const { jira, find, integration, ticketsOf } = await setUp();
      jira.faults.push([429, '', { 'retry-after': '600' }]);
      const risk = await find(
        ...Array.from({ length: 11 }, (_, index) => ({ name: `Flaw ${index}` })),
      );
      expect(jira.issues).toEqual([]);
      await retryNow(demo, integration);
      expect(new Set(jira.issues.map(({ labels }) => labels[0])).size).toBe(11);
      expect(jira.issues).toHaveLength(11);
      expect(await ticketsOf(risk)).toHaveLength(1);
    });

    it("tests without a ticket, gives Jira's reasons, and keeps its token to its site", async () => {
      const { admin, jira, find, path } = await setUp({ issue_type: 'Epic' });
      const test = async () => (await dataOf(admin.post(`${path}/test`))).attempts[0].note;
      expect(await test()).toBe('SEC has no issue type Epic. It has: Task, Bug.');
      await find({ name: 'Flaw' });
      expect((await admin.read(path)).problem).toContain('400: Specify a valid issue type');
      await dataOf(admin.put(path, { issue_type: 'Bug' }));
      expect(await test()).toContain('Found SEC');
      await dataOf(admin.put(path, { api_token: 'wrong' }));
      expect(await test()).toContain('answered 401');
      expect(jira.issues).toEqual([]);
      expect(await outcomeOf(admin.put(path, { url: 'https://other.example' }))).toBe(
        '422 INVALID',
      );
    });

    it('leaves a risk open when its ticket closes and no check watches it', async () => {
      const { admin, jira, find, ticketsOf } = await setUp();
      const risk = await find({ name: 'Imported' });
      jira.issues[0].category = 'done';
      await runJob(demo, ticketScheduleJob);
      await expect
        .poll(() => ticketsOf(risk), { timeout: 30_000 })
        .toMatchObject([{ note: expect.stringContaining('not retested') }]);
      expect((await admin.read(`/v1/risks/${risk.uuid}`)).status).toBe('open');
    });

    it('retests when a ticket closes, and resolves the risk only once it is fixed', async () => {
      const { admin, jira, ticketsOf } = await setUp({
        rules: [{ kinds: ['new'], min_severity: 'medium' }],
      });
      const dmarc = `_dmarc.${HEALTHY_SITE_DOMAIN}`;
      await lab.dns.set(dmarc, 'TXT', 'not a policy');
      await dataOf(admin.post('/v1/profiles/domains', { value: HEALTHY_SITE_DOMAIN }));
      await scansEnded(demo);
      await sent(demo);
      const [risk] = await admin.read('/v1/risks?search=DMARC');
      const read = () => admin.read(`/v1/risks/${risk.uuid}`);
      const issue = jira.issues.find(({ labels }) => labels[0].endsWith(risk.uuid));
      const move = async (category: string) => {
        issue.category = category;
        await runJob(demo, ticketScheduleJob);
        const isSeen = async () =>
          Boolean((await ticketsOf(risk))[0].closed_at) === (category === 'done');
        await vi.waitUntil(async () => (await isSeen()) && !(await read()).is_retesting, {
          timeout: 60_000,
        });
        return read();
      };
      const before = await read();
      const unfixed = await move('done');
      expect([unfixed.status, unfixed.last_check.verdict]).toEqual(['open', 'present']);
      expect(unfixed.last_check.checked_at > before.last_check.checked_at).toBe(true);
      await move('indeterminate');
      await lab.dns.set(dmarc, 'TXT', 'v=DMARC1; p=reject');
      expect((await move('done')).status).toBe('resolved');
    });
  },
  ONE_ENGINE,
  async () => {
    lab = await startLab();
    await startServiceFaults(lab, []);
    return {
      ...lab.variables,
      ALLOW_CIDRS: `${lab.variables.ALLOW_CIDRS},${RECEIVER_VARIABLES.ALLOW_CIDRS}`,
    };
  },
);
