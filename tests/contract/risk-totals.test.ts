import { expect, it } from 'vitest';
import { countFoldingJob } from '../../api/features/risks/jobs';
import { describeDemo } from '../harness/demo';
import { addCompany, rowsOf } from './support/accounts';
import { runJob } from './support/jobs';
import { seededRandom } from './support/random';
import { uuidsIn } from './support/replies';
import { daysAgo, nucleiFile } from './support/scan-files';

const NAMES = ['Alpha', 'Bravo', 'Charlie', 'Delta', 'Echo'];
const HOSTS = ['a', 'b', 'c', 'd', 'e', 'f'].map((label) => `${label}.test.example`);
const STATUSES = ['open', 'investigating', 'mitigating', 'resolved', 'ignored'];
const SEVERITIES = ['critical', 'high', 'medium', 'low', 'informational'];
const POINTS = [500, 300, 150, 50, 0];
const CELL = 'name, status, severity, exploited, kind, risk_type_uuid, check_type';

/** A write may lose a race to a deletion or a move. Nothing else may refuse it. */
const ACCEPTABLE = [200, 201, 404, 409];

describeDemo('kept totals', (demo) => {
  function writerFor(company, seed: string) {
    const { pick, below } = seededRandom(seed);
    const { admin, uuid } = company;
    const scan = async () => {
      const findings = Array.from({ length: 8 }, () => ({
        host: pick(HOSTS),
        name: pick(NAMES),
        severity: pick(SEVERITIES),
        at: daysAgo(pick([0, 0, 5])),
      }));
      const options = { resolve_missing: pick(['true', 'false']) };
      expect((await admin.importFile(nucleiFile(findings), options)).status).toBe('complete');
    };
    const add = () =>
      admin.post('/v1/vulnerabilities', {
        name: pick(NAMES),
        unique_name: 'By hand',
        subject_value: pick(HOSTS),
        status: pick(STATUSES),
        severity_uuid: pick(SEVERITIES),
      });
    const move = ({ name, status }, risks) =>
      admin.put('/v1/risks-grouped/status', {
        name,
        from_status: status,
        status: pick(STATUSES),
        expected_count: risks.filter((risk) => risk.name === name && risk.status === status).length,
      });
    const several = (risks) => uuidsIn(Array.from({ length: 1 + below(5) }, () => pick(risks)));
    const edits = [
      scan,
      add,
      move,
      (_, risks) => admin.put('/v1/risks', { uuids: several(risks), status: pick(STATUSES) }),
      (_, risks) => admin.put('/v1/risks', { uuids: several(risks), severity_uuid: 1 + below(5) }),
      (risk) => admin.put(`/v1/vulnerabilities/${risk.uuid}`, { name: pick(NAMES) }),
      (risk) =>
        demo.staff.post(`/v1/risks/${risk.uuid}/${pick(['approve', 'reject', 'unreject'])}`),
      (risk) => demo.staff.delete('/v1/risks', { uuids: [risk.uuid] }),
    ];
    return async () => {
      const known = 'select * from risks where company_uuid = $1 order by number';
      const risks = await rowsOf(demo, known, [uuid]);
      const reply = await (risks.length === 0 ? scan() : pick(edits)(pick(risks), risks));
      if (reply) expect(ACCEPTABLE, reply.text).toContain(reply.status);
    };
  }

  async function expectRecountToMatch({ admin, uuid }) {
    const rows = (text: string) => rowsOf(demo, text, [uuid]);
    const published = `risks where company_uuid = $1 and review = 'approved'`;
    expect(
      await rows(`select ${CELL}, risk_count, latest_risk_at from risk_rollups
        where company_uuid = $1 order by ${CELL}`),
    ).toEqual(
      await rows(`select ${CELL}, count(*) as risk_count, max(created_at) as latest_risk_at
        from ${published} group by ${CELL} order by ${CELL}`),
    );

    const risks = await rows(`select * from ${published}`);
    const active = risks.filter(({ status }) => STATUSES.indexOf(status) < 3);
    const worstOfEachName = NAMES.map((name) =>
      Math.max(0, ...active.filter((r) => r.name === name).map((r) => POINTS[r.severity - 1])),
    ).sort((a, b) => b - a);
    const sum = worstOfEachName.reduce((total, points, rank) => total + points / 2 ** rank, 0);
    const countOf = (list, field: string, value) => list.filter((r) => r[field] === value).length;
    expect(await admin.read('/v1/risks-overview')).toMatchObject({
      score: Math.min(1000, Math.round(sum)),
      risks_count: active.length,
      severities: SEVERITIES.map((_, index) => ({ count: countOf(active, 'severity', index + 1) })),
      statuses: STATUSES.map((status) => ({ status, count: countOf(risks, 'status', status) })),
    });

    // A search that matches every risk is counted from the rows, not from the rollups.
    for (const list of [
      'risks-grouped?group_by=name,status&with_uuids=0&limit=99',
      'risks?limit=1',
    ]) {
      const counted = (await admin.get(`/v1/${list}&search=example`)).body;
      // A cursor also says when its page was read.
      const meta = { ...counted.meta, next_cursor: counted.meta.next_cursor && expect.any(String) };
      expect((await admin.get(`/v1/${list}`)).body).toEqual({ ...counted, meta });
    }
    const stats = await admin.read(`/v1/dashboard/companies/${uuid}/stats`);
    expect(stats.filter(({ count }) => count > 0)).toMatchObject(
      await rows(`select type, count(*) from assets where company_uuid = $1
        group by type order by type desc`),
    );
    const numbers = await rows('select number from risks where company_uuid = $1');
    expect(new Set(numbers.map(({ number }) => number)).size).toBe(numbers.length);
  }

  /** A date that every risk meets makes the API count the rows themselves. */
  async function expectOverallToMatch() {
    const queues = ['new', 'reopened', 'overdue'].map((queue) => `risks?queue=${queue}&limit=1`);
    const groups = ['risks-grouped?group_by=name,status', 'risks-grouped?status=open,mitigating'];
    for (const list of [...queues, ...groups.map((path) => `${path}&with_uuids=0&limit=999`)]) {
      const counted = (await demo.staff.get(`/v1/${list}&date_from=2000-01-01`)).body;
      const kept = (await demo.staff.get(`/v1/${list}`)).body;
      expect([kept.meta.total, kept.data], list).toEqual([counted.meta.total, counted.data]);
    }
  }

  it('equal a recount after each of a random sequence of writes', async () => {
    const company = await addCompany(demo);
    const write = writerFor(company, 'one after another');
    for (let step = 0; step < 60; step += 1) {
      await write();
      await expectRecountToMatch(company);
    }
  });

  it('equal a recount after rounds of random writes at once', async () => {
    const company = await addCompany(demo);
    const writers = Array.from({ length: 8 }, (_, index) => writerFor(company, `writer ${index}`));
    for (let round = 0; round < 10; round += 1) {
      await Promise.all([...writers.map((write) => write()), runJob(demo, countFoldingJob)]);
      await expectRecountToMatch(company);
      await expectOverallToMatch();
    }
  });

  it('count the day that a queue begins or ends in, and leave archived companies out', async () => {
    const { admin, uuid } = await addCompany(demo);
    await admin.importFile(nucleiFile(HOSTS.map((host) => ({ host, name: 'On the edge' }))));
    await rowsOf(
      demo,
      `update risks set due_at = now() + offsets.by, created_at = date_trunc('second', now()) - interval '7 days' + offsets.by
      from (select uuid, (number - 2.5) * interval '20 minutes' as by from risks) as offsets
      where offsets.uuid = risks.uuid and company_uuid = $1`,
      [uuid],
    );
    const lengthOf = async (queue) =>
      (await admin.get(`/v1/risks?queue=${queue}&limit=1`)).body.meta.total;
    expect([await lengthOf('new'), await lengthOf('overdue')]).toEqual([4, 2]);
    await expectOverallToMatch();

    await rowsOf(demo, 'update companies set archived_at = now() where uuid = $1', [uuid]);
    await expectOverallToMatch();
    expect(await demo.staff.read('/v1/risks-grouped?name=On the edge')).toEqual([]);
  });

  it('survive bulk edits that name two companies in opposite orders', async () => {
    const companies = [await addCompany(demo), await addCompany(demo)];
    const uuids: string[] = [];
    for (const { admin } of companies) {
      await admin.importFile(nucleiFile([{ host: HOSTS[0], name: NAMES[0] }]));
      uuids.push(...uuidsIn(await admin.read('/v1/risks')));
    }
    const replies = await Promise.all(
      [...STATUSES, ...STATUSES].map((status, index) =>
        demo.staff.put('/v1/risks', { uuids: index % 2 ? uuids : uuids.toReversed(), status }),
      ),
    );
    expect(replies.filter(({ status }) => status !== 200)).toEqual([]);
    for (const company of companies) await expectRecountToMatch(company);
  });
});
