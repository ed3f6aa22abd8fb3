import { beforeAll, expect, it } from 'vitest';
import { ENGINES } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { rowsOf } from './support/accounts';
import { FURNISHING_VARIABLES, furnishScope } from './support/furnished-scope';
import { operationsOf } from './support/operations';
import { dataOf, graphOf, namesIn, outcomeOf } from './support/replies';
import { scansEnded } from './support/scans';
import { sendOperation } from './support/sweep-requests';
import { tenantRows } from './support/tenant-rows';

const OWN_RISK = 'Executive Impersonation Profile';

describeDemo(
  'a VIP',
  (demo) => {
    let values: Record<string, string>;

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
      values = {
        ...scope,
        activity: await first('activity-feed'),
        asset: risk.affectable_uuid,
        comment: await first('comments'),
        company,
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

    it("reads and changes no other risk of the company's, by any operation", async () => {
      const othersRows = async () => {
        const { risks, comments, assets, tags, imports } = await tenantRows(demo, values.company);
        return {
          risks: risks.filter(({ name }) => name !== OWN_RISK),
          comments,
          assets,
          tags,
          imports,
        };
      };
      const before = await othersRows();
      // A look-alike's risk is named after its type, which anyone may list.
      const typeNames = namesIn(await demo.staff.read('/v1/risk-types?limit=100'));
      const secrets = [
        ...namesIn(before.risks).filter((name) => !typeNames.includes(name)),
        ...before.risks.flatMap(({ subject }) => (subject ? `"${subject}"` : [])),
        ...before.assets.map(({ value }) => `"${value}"`),
        ...before.comments.map(({ comment }) => comment),
        ...namesIn(before.tags),
        values.import,
      ];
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
      expect(await othersRows()).toEqual(before);
    });

    it("counts only their own person's risks, and sees no company score", async () => {
      const { risks, riskBoard, viewer } = await graphOf(
        demo.acmeVip,
        `{ risks { totalCount nodes { name asset { value } assignee { name } tags { name } } }
        riskBoard { columns { riskCount } }
        viewer { company { latestRiskName threatScore { value } } } }`,
      );
      expect(risks).toMatchObject({ totalCount: 1, nodes: [{ name: OWN_RISK }] });
      expect(riskBoard.columns.reduce((total, { riskCount }) => total + riskCount, 0)).toBe(1);
      expect(viewer.company).toEqual({ latestRiskName: null, threatScore: null });
      const resources = await demo.acmeVip.read(`/v1/companies/${values.company}/resources`);
      expect(resources).toEqual({ users: null, assets: null, risks: 1 });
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
