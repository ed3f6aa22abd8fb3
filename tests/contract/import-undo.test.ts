import { expect, it } from 'vitest';
import { importJob } from '../../api/features/imports/job';
import { forgetImports, reviveImports } from '../../api/features/imports/upkeep';
import { SYSTEM } from '../../api/platform/access/actor';
import { FLAWS, nessusXml, openvasXml } from '../fixtures/scanner-output';
import { ENGINES } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { addCompany, rowsOf } from './support/accounts';
import { nvdFile } from './support/cve-files';
import { FURNISHING_VARIABLES, randomAddress } from './support/furnished-scope';
import { PATIENTLY, stateOf, undo } from './support/importing';
import { dataOf, graphOf, outcomeOf, totalOf } from './support/replies';
import { daysAgo, nmapFile, nucleiFile } from './support/scan-files';
import { scansEnded } from './support/scans';

const LARGE = nessusXml(
  Array.from({ length: 1200 }, (_, index) => ({
    ...FLAWS[2],
    id: 1 + (index % 30),
    host: `h${Math.floor(index / 30)}.undo.example`,
  })),
);

describeDemo(
  'undoing an import',
  (demo) => {
    const tryUndo = (client, { uuid }) => outcomeOf(client.post(`/v1/imports/${uuid}/undo`));

    it('leaves a company as it was before its first scan: empty, and not rated', async () => {
      const { uuid, admin } = await addCompany(demo);
      const before = await stateOf(demo, uuid);
      const done = await admin.importFile(LARGE);
      await undo(admin, done);
      expect(await stateOf(demo, uuid)).toEqual(before);
      expect(
        await rowsOf(demo, 'select from asset_counts where company_uuid = $1 and change <> 0', [
          uuid,
        ]),
      ).toEqual([]);
      expect(await tryUndo(admin, done)).toBe('409 CONFLICT');
      expect(await admin.importFile(nessusXml())).toMatchObject({ created: 3 });
    });

    it('puts back what it reopened, resolved, merged and saw again, latest import first', async () => {
      const { uuid, admin } = await addCompany(demo);
      await admin.importFile(nessusXml(FLAWS, daysAgo(9)));
      const [listing] = await admin.read('/v1/risks?search=Listing');
      await dataOf(
        admin.post(`/v1/risks/${listing.uuid}/resolve`, { resolved_comment: 'Turned off.' }),
      );
      await rowsOf(demo, 'update risks set resolved_at = $2 where uuid = $1', [
        listing.uuid,
        daysAgo(7),
      ]);
      const before = await stateOf(demo, uuid);

      const again = [
        FLAWS[0],
        { ...FLAWS[2], output: 'Back again' },
        { ...FLAWS[2], id: 200, port: 81 },
      ];
      const second = await admin.importFile(nessusXml(again, daysAgo(5)), {
        resolve_missing: 'true',
      });
      expect(second).toMatchObject({ created: 1, updated: 2, reopened: 1, resolved: 1 });
      const third = await admin.importFile(openvasXml(FLAWS, daysAgo(2)));
      const fourth = await admin.importFile(
        'Name,Severity,Status,Asset,CVE,First Seen,Tags\nA,low,ignored,192.0.2.10:443,CVE-2024-1001,2020-01-01,\nB,low,,b.example,,,Moved\n',
      );
      expect(await tryUndo(admin, second)).toBe('409 IMPORT_SUPERSEDED');
      for (const done of [fourth, third, second]) await undo(admin, done);
      expect(await stateOf(demo, uuid)).toEqual(before);
    });

    it.each([
      [
        'changed a status',
        (risk, admin) => admin.put('/v1/risks', { uuids: [risk.uuid], status: 'investigating' }),
      ],
      [
        'commented',
        (risk, admin) => admin.post(`/v1/risks/${risk.uuid}/comments`, { comment: 'Mine.' }),
      ],
      [
        'left an internal note',
        (risk) =>
          demo.staff.post(`/v1/risks/${risk.uuid}/comments`, {
            comment: 'Ours.',
            is_internal: true,
          }),
      ],
      [
        'written an attack vector',
        ({ uuid, company_uuid }) =>
          demo.staff.post('/v1/attack-vectors', {
            ...{ company_uuid, name: 'Way in', severity_uuid: 'high', fix: 'Mend it.' },
            steps: [{ title: 'Enter', risk_uuids: [uuid] }, { title: 'Stay' }],
          }),
      ],
      [
        'rated an asset',
        (risk, admin) => admin.put(`/v1/assets/${risk.affectable_uuid}`, { risk_index: 3 }),
      ],
    ])('is refused, and changes nothing, once someone has %s', async (_, work) => {
      const { uuid, admin } = await addCompany(demo);
      const done = await admin.importFile(nessusXml());
      await dataOf(work((await admin.read('/v1/risks'))[0], admin));
      const before = await stateOf(demo, uuid);
      expect(await tryUndo(admin, done)).toBe('409 IMPORT_WORKED_ON');
      expect(await stateOf(demo, uuid)).toEqual(before);
    });

    it('is refused once an edited export has rated one of its risks', async () => {
      const { admin } = await addCompany(demo);
      const done = await admin.importFile(nessusXml());
      const [risk] = await admin.read('/v1/risks');
      const edit = await admin.importFile(`Name,Severity,UUID\nAny,informational,${risk.uuid}\n`);
      expect(await tryUndo(admin, done)).toBe('409 IMPORT_SUPERSEDED');
      for (const one of [edit, done]) await undo(admin, one);
    });

    it('takes the attack vectors and the version matches that followed from it', async () => {
      const { uuid, admin } = await addCompany(demo, { license: 'pro' });
      const before = await stateOf(demo, uuid);
      const scan = (version: string, at: string) => {
        const ssh = { port: 22, service: 'ssh', product: 'OpenSSH', version };
        return admin.importFile(nmapFile({ '192.0.2.1': [ssh] }, at));
      };
      const vectors = () =>
        rowsOf(demo, 'select from attack_vectors where company_uuid = $1', [uuid]);
      const matches = () => admin.read('/v1/risks?search=Known vulnerabilities');
      const takeover = await admin.importFile(
        nucleiFile([{ host: 'old.undo.example', name: 'Bucket Takeover' }]),
      );
      expect(await vectors()).toHaveLength(1);
      await undo(admin, takeover);
      const beforeFeed = await scan('7.4', daysAgo(3));
      await demo.staff.importFile(
        nvdFile([{ cve: 'CVE-2098-1000', product: 'openbsd:openssh', fixedIn: '8.0' }]),
      );
      await scansEnded(demo);
      await expect.poll(matches, PATIENTLY).toHaveLength(1);
      await undo(admin, beforeFeed);
      expect(await stateOf(demo, uuid)).toEqual(before);
      expect(await vectors()).toEqual([]);

      const [old, patched] = [await scan('7.4', daysAgo(2)), await scan('9.0', daysAgo(1))];
      expect(await matches()).toMatchObject([{ status: 'resolved' }]);
      await undo(admin, patched);
      expect(await matches()).toMatchObject([{ status: 'open' }]);
      await undo(admin, old);
      expect(await stateOf(demo, uuid)).toEqual(before);
    });

    it('is not hindered by a list that linked its risk to a person', async () => {
      const { admin } = await addCompany(demo);
      const done = await admin.importFile('Name,Severity,Asset\nPhished,low,a@link.example\n');
      await admin.importFile('Name,Email\nLinked,a@link.example\n');
      await undo(admin, done);
      expect(await totalOf(admin, '/v1/risks')).toBe(0);
    });

    it('leaves a company unrated whichever of its imports is undone first', async () => {
      const { uuid, admin } = await addCompany(demo);
      const before = await stateOf(demo, uuid);
      const first = await admin.importFile('Name,Severity\nA,low\n');
      const second = await admin.importFile('Name,Severity\nB,low\n');
      for (const done of [first, second]) await undo(admin, done);
      expect(await stateOf(demo, uuid)).toEqual(before);
    });

    it('is not hindered by reading, and goes through the graph', async () => {
      const { admin } = await addCompany(demo);
      await admin.importFile(nessusXml());
      await dataOf(
        admin.put('/v1/risks/read', {
          uuids: [(await admin.read('/v1/risks'))[0].uuid],
          read: true,
        }),
      );
      const { imports } = await graphOf(
        admin,
        '{ imports { nodes { id undoUntil user { email } } } }',
      );
      const { importUndo } = await graphOf(
        admin,
        'mutation ($id: ID!) { importUndo(input: { id: $id }) { import { undoUntil } userErrors { code } } }',
        { id: imports.nodes[0].id },
      );
      expect(importUndo).toEqual({ import: { undoUntil: null }, userErrors: [] });
      await expect.poll(() => totalOf(admin, '/v1/risks'), PATIENTLY).toBe(0);
    });

    const range = randomAddress();
    it.each([
      ['domains', 'Domain\nfirst.example\n', 'Domain\nfirst.example\nsecond.example\n'],
      [
        'ip-ranges',
        `Range,Label\n${range},Old\n`,
        `Range,Label\n${range},New\n${randomAddress()},Other\n`,
      ],
      [
        'people',
        'Name,Email\nOld,a@list.example\n',
        'Name,Email\nNew,a@list.example a@home.example\nOther,b@list.example\n',
      ],
      [
        'suppliers',
        'Supplier,Domain\nOld,pay.example\n',
        'Supplier,Domain,Business Impact\nNew,pay.example,high\nOther,ship.example,\n',
      ],
    ])('takes back a list of %s', async (kind, first, second) => {
      const { uuid, admin } = await addCompany(demo);
      const earlier = await admin.importFile(first);
      const before = await stateOf(demo, uuid);
      const done = await admin.importFile(second);
      expect(done).toMatchObject({ kind, created: 1, rejected: 0 });
      if (done.updated > 0) expect(await tryUndo(admin, earlier)).toBe('409 IMPORT_WORKED_ON');
      await undo(admin, done);
      expect(await stateOf(demo, uuid)).toEqual(before);
      await undo(admin, earlier);
    });

    it('takes back companies, unless one has come into use', async () => {
      const done = await demo.staff.importFile('Name,Licence\nUndo Ltd,pro\nInitech,trial\n');
      await dataOf(
        demo.staff.post('/v1/tags', { name: 'Unrelated', company_uuid: demo.companies.Initech }),
      );
      await undo(demo.staff, done);
      expect(await demo.staff.read('/v1/companies?search=Undo Ltd')).toEqual([]);
      expect(
        (await demo.staff.read(`/v1/companies/${demo.companies.Initech}`)).license,
      ).toMatchObject({ acl_name: 'free', expires_at: null });
      const used = await demo.staff.importFile('Name,Licence\nUsed Ltd,pro\n');
      const [company] = await demo.staff.read('/v1/companies?search=Used Ltd');
      await dataOf(demo.staff.post('/v1/tags', { name: 'Begun', company_uuid: company.uuid }));
      expect(await tryUndo(demo.staff, used)).toBe('409 IMPORT_WORKED_ON');
    });

    it('is not offered for a preview, to those who may not import, or after 30 days', async () => {
      const preview = await demo.acmeAdmin.importFile('Name,Severity\nA,low\nB,odd\n', {
        dry_run: 'true',
      });
      const done = await demo.acmeAdmin.importFile('Name,Severity\nA,low\nKept a month,odd\n');
      expect([await tryUndo(demo.acmeAdmin, preview), await tryUndo(demo.acmeUser, done)]).toEqual([
        '409 CONFLICT',
        '403 FORBIDDEN',
      ]);
      await rowsOf(
        demo,
        `update imports set created_at = $2, undo_until = undo_until - interval '31 days' where uuid = any($1)`,
        [[preview.uuid, done.uuid], daysAgo(31)],
      );
      expect(await tryUndo(demo.acmeAdmin, done)).toBe('409 CONFLICT');
      await demo.services.transact(SYSTEM, forgetImports);
      expect(await outcomeOf(demo.acmeAdmin.get(`/v1/imports/${preview.uuid}`))).toBe(
        '404 NOT_FOUND',
      );
      expect(
        await rowsOf(demo, 'select from import_journal where import_uuid = $1', [done.uuid]),
      ).toEqual([]);
      expect((await demo.acmeAdmin.get(`/v1/imports/${done.uuid}/rejected/csv`)).text).toMatch(
        /3,rejected,.*,,\r\n$/,
      );
    });

    /** An import that has applied some steps, and cannot apply its last. */
    async function stuckImport() {
      const { uuid: company, admin } = await addCompany(demo);
      const before = await stateOf(demo, company);
      await rowsOf(
        demo,
        `alter table risks add constraint stuck check (company_uuid <> '${company}' or subject not like 'h39.%')`,
      );
      const { uuid } = await dataOf(admin.upload('/v1/imports', LARGE));
      const read = () => admin.read(`/v1/imports/${uuid}`);
      await expect.poll(async () => (await read()).created, PATIENTLY).toBe(1000);
      await rowsOf(demo, `delete from pgboss.job where name = 'import'`);
      const expectNothingLeft = async (status: string) => {
        await expect.poll(async () => (await read()).status, PATIENTLY).toBe(status);
        await rowsOf(demo, 'alter table risks drop constraint stuck');
        expect(await stateOf(demo, company)).toEqual(before);
        expect(
          await rowsOf(demo, 'select from import_steps where import_uuid = $1', [uuid]),
        ).toEqual([]);
      };
      return { uuid, company, admin, read, expectNothingLeft };
    }

    it('takes back an import that fails for good', async () => {
      const { uuid, company, read, expectNothingLeft } = await stuckImport();
      const context = {
        ...demo.services,
        signal: new AbortController().signal,
        isLastAttempt: true,
      };
      await expect(
        importJob.run(context, { uuid, companyUuid: company, userUuid: null }),
      ).rejects.toThrow(/stuck/);
      await expectNothingLeft('failed');
      expect(await read()).toMatchObject({
        created: 0,
        error: expect.stringContaining('taken back'),
        undo_until: null,
      });
    });

    it('takes back an import that its user stops', async () => {
      const { uuid, admin, expectNothingLeft } = await stuckImport();
      await dataOf(admin.post(`/v1/imports/${uuid}/undo`));
      await expectNothingLeft('undone');
    });

    it('hands on an import whose worker died, and takes back one that keeps killing them', async () => {
      const stall = async (uuid: string, stalls: number) => {
        await rowsOf(demo, 'update imports set heartbeat_at = $2, stalls = $3 where uuid = $1', [
          uuid,
          daysAgo(1),
          stalls,
        ]);
        await demo.services.transact(SYSTEM, reviveImports);
      };
      const revived = await stuckImport();
      await rowsOf(demo, 'alter table risks drop constraint stuck');
      await stall(revived.uuid, 0);
      await expect
        .poll(revived.read, PATIENTLY)
        .toMatchObject({ status: 'complete', created: 1200 });
      const fatal = await stuckImport();
      // It waits behind one that is moving, which is no stall.
      await rowsOf(
        demo,
        `update imports set status = 'running', heartbeat_at = now() where uuid = $1`,
        [revived.uuid],
      );
      await stall(fatal.uuid, 5);
      expect(
        await rowsOf(demo, 'select stalls from imports where uuid = $1', [fatal.uuid]),
      ).toEqual([{ stalls: 5 }]);
      await rowsOf(demo, `update imports set status = 'complete' where uuid = $1`, [revived.uuid]);
      await stall(fatal.uuid, 99);
      await fatal.expectNothingLeft('failed');
    });
  },
  ENGINES,
  () => FURNISHING_VARIABLES,
);
