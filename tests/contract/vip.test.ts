import { beforeAll, expect, it } from 'vitest';
import { globalId } from '../../gateway/ids';
import { ENGINES } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { rowsOf } from './support/accounts';
import { FURNISHING_VARIABLES, furnishScope } from './support/furnished-scope';
import { sweepGraph } from './support/graph-sweep';
import { operationsOf } from './support/operations';
import { dataOf, graphOf, namesIn, outcomeOf } from './support/replies';
import { scansEnded } from './support/scans';
import { sendOperation } from './support/sweep-requests';
import { tenantRows } from './support/tenant-rows';

describeDemo(
  'a VIP',
  (demo) => {
    let values: Record<string, string>;
    let own: { person: string; names: string[]; ipAddresses: string[] };

    beforeAll(async () => {
      const { acmeAdmin: admin } = demo;
      const company = demo.companies.Acme;
      const [risk] = await admin.read('/v1/risks?search=log4j');
      const addPerson = `insert into people (company_uuid, name) values ($1, 'Other') returning uuid`;
      const [person] = await rowsOf(demo, addPerson, [company]);
      const entry = { name: 'Leaked address', status: 'open', severity_uuid: 'low' };
      const about = { primary_tag_uuid: risk.risk_type_uuid, person_uuid: person.uuid };
      const intelligence = await dataOf(admin.post('/v1/intelligence', { ...entry, ...about }));
      const first = async (list: string) => (await admin.read(`/v1/${list}`))[0].uuid;
      // A demo company is sent no mail, and a furnished one has some.
      const setDemo = (isDemo: boolean) =>
        rowsOf(demo, 'update companies set is_demo = $2 where uuid = $1', [company, isDemo]);
      await setDemo(false);
      const scope = await furnishScope(demo, admin, company, 'vip-unseen', risk.tags[0].uuid);
      await setDemo(true);
      await scansEnded(demo);
      own = {
        person: (await demo.acmeVip.read('/v1/users/me')).person.uuid,
        names: namesIn(await demo.acmeVip.read('/v1/risks?limit=100')),
        ipAddresses: (await demo.acmeVip.read('/v1/leaked-credentials')).flatMap(
          (credential) => credential.ip_addresses,
        ),
      };
      values = {
        ...scope,
        activity: await first('activity-feed'),
        asset: risk.affectable_uuid,
        comment: await first('comments'),
        company,
        freshImport: (await admin.importFile('[]')).uuid,
        import: (await admin.importFile('[]')).uuid,
        intelligence: intelligence.uuid,
        mark: 'log4j',
        organisation: await first('organisations'),
        person: person.uuid,
        risk: risk.uuid,
        riskName: risk.name,
        riskType: risk.risk_type_uuid,
        tag: risk.tags[0].uuid,
        user: risk.assigned_uuid,
      };
    });

    async function othersRows() {
      const rows = await tenantRows(demo, values.company);
      const notOwn = (table: string, column = 'person_uuid') =>
        rows[table].filter((row) => row[column] !== own.person);
      const profiles = notOwn('vip_profiles');
      const ofOthers = (table: string) =>
        rows[table].filter(
          ({ vip_profile_uuid: profile }) =>
            !profile || profiles.some(({ uuid }) => uuid === profile),
        );
      const {
        comments,
        assets,
        tags,
        imports,
        attack_vectors: vectors,
        profile_domains: domains,
      } = rows;
      return {
        ...{ comments, assets, tags, imports, vectors, domains, profiles },
        risks: notOwn('risks'),
        // What belongs to a risk, and what belongs to the company alone.
        parts: [
          ...['mentions', 'leaked_credentials', 'dark_web_results'].flatMap((table) =>
            rows[table].filter((row) => notOwn('risks').some(({ uuid }) => uuid === row.risk_uuid)),
          ),
          ...[
            'suppliers',
            'supplier_products',
            'supplier_disputes',
            'takedowns',
            'look_alikes',
          ].flatMap((table) => rows[table]),
        ],
        people: notOwn('people', 'uuid'),
        emails: notOwn('emails'),
        terms: ofOthers('search_terms'),
        messages: ofOthers('vip_messages'),
        settings: ofOthers('vip_settings'),
      };
    }

    /** What the company has, and the VIP's own records do not say too. */
    async function secretsAmong(rows: Awaited<ReturnType<typeof othersRows>>) {
      // A look-alike's risk is named after its type, which anyone may list. A breach names many.
      const shared = [...namesIn(await demo.staff.read('/v1/risk-types?limit=100')), ...own.names];
      const quoted = (texts: unknown[]) =>
        texts
          .filter((text) => text && !own.ipAddresses.includes(text))
          .map((text) => JSON.stringify(text));
      return [
        ...namesIn(rows.risks).filter((name) => !shared.includes(name)),
        ...quoted([
          ...rows.risks.map(({ subject }) => subject),
          ...rows.assets.map(({ value }) => value),
        ]),
        ...quoted([...namesIn(rows.people), ...rows.terms.map(({ label }) => label)]),
        ...rows.emails.map(({ address }) => address),
        ...rows.comments.map(({ comment }) => comment),
        ...namesIn(rows.tags),
        ...rows.parts.flatMap((row) => [row.uuid, row.assessment_uuid, row.email].filter(Boolean)),
        ...[
          ...rows.risks,
          ...rows.people,
          ...rows.profiles,
          ...rows.vectors,
          ...rows.messages,
          ...rows.settings,
          ...rows.imports,
        ].map(({ uuid }) => uuid),
      ];
    }

    it("reads and changes nothing else of the company's, by any operation", async () => {
      const before = await othersRows();
      const secrets = await secretsAmong(before);
      for (const operation of await operationsOf(demo.staff)) {
        if (operation.permission === 'public') continue;
        const { status, text } = await sendOperation(demo.acmeVip, operation, (slot) =>
          slot.isRequired ? [values[slot.kind]] : undefined,
        );
        expect.soft(status, operation.label).toBeLessThan(500);
        expect
          .soft(
            secrets.filter((secret) => text.includes(secret)),
            operation.label,
          )
          .toEqual([]);
      }
      // Attack vectors follow the VIP's own risks, which some of these requests have changed.
      expect({ ...(await othersRows()), vectors: [] }).toEqual({ ...before, vectors: [] });
    });

    it('reads nothing else through any field of the graph, or by node(id)', async () => {
      const secrets = await secretsAmong(await othersRows());
      const { __type: node } = await graphOf(
        demo.staff,
        '{ __type(name: "Node") { possibleTypes { name } } }',
      );
      const [profile] = await demo.acmeVip.read('/v1/vip-profiles');
      const others = node.possibleTypes
        .map(({ name }) => [name, values[name[0].toLowerCase() + name.slice(1)]])
        .filter(([type]) => !['Company', 'Organisation', 'RiskType'].includes(type));
      for (const [type, uuid] of others) {
        const found = await graphOf(demo.acmeVip, 'query ($id: ID!) { node(id: $id) { id } }', {
          id: globalId(type, uuid),
        });
        expect.soft(found.node, type).toBeNull();
      }
      const replies = await sweepGraph(demo.acmeVip, [
        ['Company', values.company],
        ['Person', own.person],
        ['VipProfile', profile.uuid],
        ['Risk', (await demo.acmeVip.read('/v1/risks'))[0].uuid],
      ]);
      expect(replies.join()).toContain('Executive Impersonation Profile');
      for (const [label, text] of replies)
        expect
          .soft(
            secrets.filter((secret) => text.includes(secret)),
            label,
          )
          .toEqual([]);
    });

    it("counts only their own person's risks, and sees no company score", async () => {
      const { risks, riskBoard, viewer } = await graphOf(
        demo.acmeVip,
        `{ risks { totalCount nodes { name asset { value } assignee { name } tags { name } } }
        riskBoard { columns { riskCount } }
        viewer { company { latestRiskName threatScore { value } } } }`,
      );
      const { length: count } = await rowsOf(
        demo,
        `select from risks where person_uuid = $1 and review = 'approved'`,
        [own.person],
      );
      expect([risks.totalCount, namesIn(risks.nodes)]).toEqual([count, own.names]);
      expect(riskBoard.columns.reduce((total, { riskCount }) => total + riskCount, 0)).toBe(count);
      expect(viewer.company).toEqual({ latestRiskName: null, threatScore: null });
      const resources = await demo.acmeVip.read(`/v1/companies/${values.company}/resources`);
      expect(resources).toEqual({ users: null, assets: null, risks: count });
      expect(await outcomeOf(demo.acmeVip.get('/v1/risks-overview'))).toBe('403 FORBIDDEN');
    });

    it("triages their own risk, which keeps the whole company's totals right", async () => {
      const [{ uuid }] = await demo.acmeVip.read('/v1/risks');
      const overview = () => demo.acmeAdmin.read('/v1/risks-overview');
      await dataOf(demo.acmeAdmin.post(`/v1/risks/${uuid}/unresolve`));
      const before = await overview();
      await dataOf(demo.acmeVip.post(`/v1/risks/${uuid}/comments`, { comment: 'Reported.' }));
      await dataOf(demo.acmeVip.post(`/v1/risks/${uuid}/resolve`));
      expect((await overview()).risks_count).toBe(before.risks_count - 1);
      await dataOf(demo.acmeVip.post(`/v1/risks/${uuid}/unresolve`));
      expect(await overview()).toEqual({ ...before, updated_at: expect.any(String) });
    });
  },
  ENGINES,
  () => FURNISHING_VARIABLES,
);
