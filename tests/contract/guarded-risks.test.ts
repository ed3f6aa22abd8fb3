import { beforeAll, expect, it, vi } from 'vitest';
import { storeArticles } from '../../api/features/surface-web/articles';
import { SYSTEM } from '../../api/platform/access/actor';
import type { Client } from '../harness/client';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { addUser, rowsOf } from './support/accounts';
import { FURNISHING_VARIABLES } from './support/furnished-scope';
import { furnishedTenant, type Tenant } from './support/furnished-tenant';
import { sweepGraph } from './support/graph-sweep';
import { operationsOf, type Operation } from './support/operations';
import { credential, leak } from './support/people';
import { dataOf, totalOf } from './support/replies';
import { scansEnded } from './support/scans';
import { sendOperation, slotsOf } from './support/sweep-requests';

/** Each is planted in one place, and only the VIP may read it. */
const SECRETS = {
  addressFromBefore: 'hush-old@home.example',
  addressOfTheirOwn: 'hush-new@home.example',
  breach: 'Hush Dating',
  username: 'hush-username',
  ipAddress: '203.0.113.199',
  commentFromBefore: 'hush-comment-before',
  comment: 'hush-comment-after',
  resolution: 'hush-resolution',
  logFile: 'hush-laptop',
  site: 'hush-clinic.example',
  term: 'hush nickname',
  paste: 'hush-paste',
  note: 'hush-note',
  newsTerm: 'hush cottage',
  article: 'hush-article',
};

/** The kinds of the sweep that name a risk. */
const RISK_KINDS = ['risk', 'intelligence', 'leakedCredential', 'darkWebResult', 'vipRecord'];

/** What staff may do, in the audit trail and with the VIP told. */
const STAFF_DOORS = ['POST /v1/vip-profiles/{uuid}/unguard', 'PUT /v1/users/{uuid}/vip-profile'];

vi.setConfig({ testTimeout: 600_000, hookTimeout: 300_000 });

describeDemo(
  'a guarded risk',
  (demo) => {
    let tenant: Tenant;
    let vip: Client;
    let values: Record<string, string>;
    let guarded: string[];
    let operations: Operation[];

    beforeAll(async () => {
      tenant = await furnishedTenant(demo, { license: 'enterprise' });
      const { company } = tenant.values;
      const { client: colleague } = await addUser(demo, company, 'accountAdmin');
      const person = await dataOf(
        colleague.post('/v1/people', { name: 'Chair', emails: [SECRETS.addressFromBefore] }),
      );
      const lists = {
        usernames: [SECRETS.username],
        ip_addresses: [SECRETS.ipAddress],
        passwords: ['x'],
      };
      await leak(demo, company, credential(SECRETS.addressFromBefore, SECRETS.breach, lists));
      // While it is still in the open it gathers events, a comment and a resolution.
      const [{ uuid: early }] = await colleague.read(`/v1/risks?person_uuid=${person.uuid}`);
      const comment = await dataOf(
        colleague.post(`/v1/risks/${early}/comments`, { comment: SECRETS.commentFromBefore }),
      );
      await dataOf(
        colleague.post(`/v1/risks/${early}/resolve`, { resolved_comment: SECRETS.resolution }),
      );
      await dataOf(colleague.post(`/v1/risks/${early}/unresolve`));
      const [event] = await colleague.read(`/v1/activity-feed?risk_uuid=${early}&order_by=asc`);

      const login = await addUser(demo, company, 'standardUser');
      vip = login.client;
      const link = { vip_profile: true, person_uuid: person.uuid };
      const profile = await dataOf(colleague.put(`/v1/users/${login.uuid}/vip-profile`, link));
      const email = await dataOf(
        vip.post('/v1/emails', { person_uuid: person.uuid, email: SECRETS.addressOfTheirOwn }),
      );
      const set = (type: string, value: string) =>
        dataOf(vip.post(`/v1/vip-profiles/${profile.uuid}/settings`, { type, value }));
      const term = await set('dark_web_terms', SECRETS.term);
      await set('notes', SECRETS.note);
      const result = { term: null, url: null, sample: '', date: new Date().toISOString() };
      const logins = [
        { url: SECRETS.site, login: SECRETS.addressOfTheirOwn, password: 'x', application: '' },
      ];
      const filing = {
        name: SECRETS.paste,
        description: '',
        bucket: '',
        access_level: '',
        xscore: 1,
      };
      await leak(
        demo,
        company,
        {
          ...result,
          type: 'stealer_log',
          id: 'log',
          filename: SECRETS.logFile,
          description: '',
          size: null,
          logins,
          files: [],
        },
        { ...result, type: 'match', id: 'paste', sample: `About ${SECRETS.term}`, filing },
      );
      const article = {
        url: `https://news.example/${SECRETS.article}`,
        title: `A fire at ${SECRETS.newsTerm}`,
        body: '',
        publishedAt: null,
      };
      await demo.services.transact(SYSTEM, (scope) =>
        storeArticles(scope, tenant.values.newsFeed, [article], result.date),
      );
      await set('surface_web_terms', SECRETS.newsTerm);
      await scansEnded(demo);
      const [mention] = await vip.read('/v1/mentions');
      guarded = (await vip.read('/v1/risks?sort_by=created_at&order_by=asc')).map(
        ({ uuid }) => uuid,
      );
      await dataOf(vip.post(`/v1/risks/${guarded[1]}/comments`, { comment: SECRETS.comment }));
      const [paste] = await vip.read('/v1/risks?severity=low');
      await dataOf(
        vip.post(`/v1/risks/${paste.uuid}/resolve`, { resolved_comment: SECRETS.resolution }),
      );
      await scansEnded(demo);
      const [vector] = await rowsOf(
        demo,
        'select uuid from attack_vectors where person_uuid = $1',
        [person.uuid],
      );
      values = {
        ...tenant.values,
        activity: event.uuid,
        attackVector: vector.uuid,
        comment: comment.uuid,
        email: email.uuid,
        mention: mention.uuid,
        person: person.uuid,
        searchTerm: term.uuid,
        vip: profile.uuid,
        vipProfile: profile.uuid,
        vipSetting: term.uuid,
      };
      operations = (await operationsOf(demo.staff)).filter(
        ({ permission }) => permission !== 'public',
      );
    });

    const secretsIn = (text: string) =>
      Object.keys(SECRETS).filter((key) => text.includes(SECRETS[key]));

    /** Sends each operation for the company, with a full page, and once for each guarded risk that it can name. */
    async function sweep(client: Client, chosen: (operation: Operation) => boolean) {
      const replies: [label: string, text: string][] = [];
      for (const operation of operations.filter(chosen)) {
        const page = operation.inputs.query.properties.limit ? '&limit=1000' : '';
        const paging = Object.assign(Object.create(client), {
          send: (method, path, body) => client.send(method, path + page, body),
        });
        const namesRisk = slotsOf(operation).some(({ kind }) => RISK_KINDS.includes(kind));
        const isList = !slotsOf(operation).some(
          ({ kind, isRequired }) => RISK_KINDS.includes(kind) && isRequired,
        );
        for (const risk of [...(isList ? [undefined] : []), ...(namesRisk ? guarded : [])]) {
          const { status, text } = await sendOperation(
            paging,
            operation,
            ({ kind, isRequired, at }) => {
              if (RISK_KINDS.includes(kind)) return risk && [risk];
              return isRequired || at === 'query.company_uuid' ? [values[kind]] : undefined;
            },
          );
          expect.soft(status, `${operation.label}: ${text}`).toBeLessThan(500);
          replies.push([operation.label, text]);
        }
      }
      return replies;
    }

    const isRead = ({ method }: Operation) => method === 'GET';
    const graphNodes = (): [string, string][] => [
      ...guarded.map((uuid): [string, string] => ['Risk', uuid]),
      ['Activity', values.activity],
      ['AttackVector', values.attackVector],
      ['Comment', values.comment],
      ['Company', values.company],
      ['Mention', values.mention],
      ['Person', values.person],
      ['VipProfile', values.vipProfile],
    ];
    const expectSilent = (replies: [string, string][]) => {
      for (const [label, text] of replies) expect.soft(secretsIn(text), label).toEqual([]);
    };
    const outsiders = () => [tenant.admin, demo.staff];

    it('shows its VIP every secret, so the sweeps below know where to look', async () => {
      expect(secretsIn((await sweep(vip, isRead)).join())).toEqual(Object.keys(SECRETS));
      expect(secretsIn((await sweepGraph(vip, graphNodes())).join())).toEqual(Object.keys(SECRETS));
    });

    it('shows others its type, severity and status', async () => {
      for (const client of outsiders()) {
        const risks = await client.read(`/v1/risks?uuids=${guarded}&sort_by=name`);
        expect(
          risks.map(({ name, severity, is_withheld }) => [name, severity.name, is_withheld]),
        ).toEqual([
          ['Dark Web Match', 'low', true],
          ['Leaked Credential', 'high', true],
          ['News Mention', 'informational', true],
          ['Stealer Log', 'critical', true],
        ]);
      }
    });

    it('is in no answer of the API to an admin or to staff, exports and graphs included', async () => {
      for (const client of outsiders()) expectSilent(await sweep(client, isRead));
    });

    it('is in no field of the graph, by any root or by node(id)', async () => {
      for (const client of outsiders()) expectSilent(await sweepGraph(client, graphNodes()));
    });

    it("is found by its VIP's search, and by nobody else's in any list", async () => {
      expect(await totalOf(vip, '/v1/risks?search=hush dating')).toBe(1);
      expect(await totalOf(vip, '/v1/risks?search=hush-new@')).toBe(1);
      const lists = operations.filter(
        ({ method, path, inputs }) =>
          method === 'GET' &&
          inputs.query.properties.search &&
          inputs.query.properties.cursor &&
          !/batches|csv|{/.test(path),
      );
      for (const client of outsiders()) {
        for (const { path } of lists) {
          const { body } = await client.get(`${path}?search=hush`);
          expect.soft(body.meta?.total ?? 0, path).toBe(0);
        }
      }
    });

    it('stays guarded through every write, whose answers hold none of it', async () => {
      const isWrite = ({ method }: Operation) => ['POST', 'PUT'].includes(method);
      expectSilent(await sweep(tenant.admin, isWrite));
      expectSilent(
        await sweep(
          demo.staff,
          (op) =>
            isWrite(op) &&
            !STAFF_DOORS.includes(op.label) &&
            /risk|people|email|vip|leak|dark|vector|comment|intelligence|takedown/.test(op.path),
        ),
      );
      const guards = await rowsOf(
        demo,
        'select guard, person_uuid from risks where uuid = any($1)',
        [guarded],
      );
      expect(guards).toEqual(guarded.map(() => ({ guard: 'on', person_uuid: values.person })));
      expectSilent(await sweep(tenant.admin, (op) => isRead(op) && !op.path.includes('batches')));
      expectSilent(await sweep(tenant.admin, ({ method }) => method === 'DELETE'));
    });

    it('left nothing in the audit trail or the outbox', async () => {
      const rows = await rowsOf(
        demo,
        'select to_jsonb(audit_log) from audit_log union all select to_jsonb(mails) from mails',
      );
      expect(secretsIn(JSON.stringify(rows))).toEqual([]);
    });
  },
  ONE_ENGINE,
  () => FURNISHING_VARIABLES,
);
