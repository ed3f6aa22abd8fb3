import { expect, it } from 'vitest';
import { ignoreExpiryJob } from '../../api/features/risks/jobs';
import { describeDemo } from '../harness/demo';
import { addCompany, rowsOf } from './support/accounts';
import { dataOf, graphOf, namesIn, outcomeOf, totalOf } from './support/replies';
import { daysAgo, nmapFile, nucleiFile } from './support/scan-files';

const host = '192.0.2.1';
const SCORE = '{ viewer { company { threatScore { value grade terms { name points } } } } }';

function daysBetween(from: string, to: string | null) {
  return to && (Date.parse(to) - Date.parse(from)) / 86_400_000;
}

describeDemo("a risk's life", (demo) => {
  /** A company with one high risk, first seen ten days ago. */
  async function companyWithRisk() {
    const company = await addCompany(demo);
    const { admin } = company;
    const see = (at: string, fields = {}) =>
      admin.importFile(nucleiFile([{ host, name: 'Flaw', severity: 'high', at, ...fields }]));
    await see(daysAgo(10));
    const [{ uuid }] = await admin.read('/v1/risks');
    return {
      ...company,
      see,
      path: `/v1/risks/${uuid}`,
      read: () => admin.read(`/v1/risks/${uuid}`),
      decide: (decision: object) => dataOf(admin.put('/v1/risks', { uuids: [uuid], ...decision })),
    };
  }

  const scoreOf = async (client) => (await graphOf(client, SCORE)).viewer.company.threatScore;

  it('leaves a company unrated until a scan reaches a host, and a clean one scores 0', async () => {
    const { admin } = await addCompany(demo);
    const clean = nmapFile({ [host]: [{ port: 443, service: 'https' }] }, daysAgo(1));
    expect(await scoreOf(admin)).toBeNull();
    await admin.importFile('[]');
    await admin.importFile(clean, { dry_run: 'true' });
    expect(await scoreOf(admin)).toBeNull();
    expect(await admin.read('/v1/risks-overview')).toMatchObject({ score: null });
    await admin.importFile(clean);
    expect(await scoreOf(admin)).toEqual({ value: 0, grade: 'A', terms: [] });
  });

  it('scores the active risks, and names the fix that reaches the next grade', async () => {
    const { admin, uuid } = await addCompany(demo);
    const severities = { A: 'critical', B: 'high', C: 'high', D: 'info' };
    await admin.importFile(
      nucleiFile(Object.entries(severities).map(([name, severity]) => ({ host, name, severity }))),
    );
    expect(await scoreOf(admin)).toMatchObject({ value: 725, grade: 'C' });
    const explained = await admin.read(`/v1/companies/${uuid}/threat-scores`);
    expect(explained.next_grade).toMatchObject({ grade: 'B', score: 450, fixes: [{ name: 'A' }] });

    const [worst] = await admin.read('/v1/risks');
    for (const [status, value] of Object.entries({
      mitigating: 725,
      ignored: 450,
      open: 725,
      resolved: 450,
    })) {
      await dataOf(admin.put(`/v1/risks/${worst.uuid}/status`, { status }));
      expect(await scoreOf(admin), status).toMatchObject({ value });
    }
    const { history } = await admin.read(`/v1/companies/${uuid}/threat-scores`);
    expect(history.at(-1).score).toBe(450);
  });

  it("counts due dates from the first sighting, in the company's own days", async () => {
    const { admin, uuid } = await addCompany(demo);
    const at = daysAgo(10);
    const severities = ['critical', 'high', 'medium', 'low', 'info'];
    await admin.importFile(
      nucleiFile(severities.map((severity) => ({ host, name: severity, severity, at }))),
    );
    const dueDays = async () =>
      (await admin.read('/v1/risks')).map((risk) => daysBetween(at, risk.due_at));
    expect(await dueDays()).toEqual([7, 30, 60, 180, null]);
    expect(namesIn(await admin.read('/v1/risks?queue=overdue'))).toEqual(['critical']);

    const changed = { exploited: 1, critical: 14, high: 5, medium: 6, low: 90 };
    await dataOf(admin.put(`/v1/companies/${uuid}`, { due_days: changed }));
    await expect.poll(dueDays, { timeout: 60_000 }).toEqual([14, 5, 6, 90, null]);
    expect(namesIn(await admin.read('/v1/risks?queue=overdue'))).toEqual(['high', 'medium']);
  });

  it("keeps people's decisions when the risk is seen again, under any wording", async () => {
    const { see, read, decide, admin, adminUuid, path } = await companyWithRisk();
    await decide({ status: 'mitigating', severity_uuid: 'low', assigned_uuid: adminUuid });
    const before = await read();
    expect(daysBetween(before.first_seen_at, before.due_at)).toBe(180);
    const history = () => totalOf(admin, `/v1/activity-feed?risk_uuid=${path.split('/').pop()}`);
    const events = await history();

    const at = daysAgo(1);
    const reworded = {
      template: 'flaw',
      name: 'Reworded',
      severity: 'critical',
      description: 'New',
    };
    expect(await see(at, reworded)).toMatchObject({ created: 0, updated: 1 });
    expect(await read()).toEqual({ ...before, last_seen_at: at, updated_at: expect.any(String) });
    expect(await history()).toBe(events);
  });

  it('reopens a resolved risk only for a later sighting, and counts its due date anew', async () => {
    const { see, read, decide, admin } = await companyWithRisk();
    await decide({ status: 'resolved', resolved_comment: 'Patched.' });
    expect(await see(daysAgo(1))).toMatchObject({ reopened: 0 });
    expect(await read()).toMatchObject({ status: 'resolved', resolved_comment: 'Patched.' });

    const at = daysAgo(0);
    expect(await see(at)).toMatchObject({ created: 0, reopened: 1 });
    const risk = await read();
    expect(risk).toMatchObject({ status: 'open', reopened_at: at, resolved_at: null });
    expect(daysBetween(at, risk.due_at)).toBe(30);
    expect(await totalOf(admin, '/v1/risks?queue=reopened')).toBe(1);
    expect(await scoreOf(admin)).toMatchObject({ value: 300 });
  });

  it('leaves an ignored risk ignored until its expiry', async () => {
    const [lasting, expiring] = [await companyWithRisk(), await companyWithRisk()];
    const past = { status: 'ignored', ignored_until: daysAgo(1) };
    expect(await outcomeOf(expiring.admin.put(`${expiring.path}/status`, past))).toBe(
      '422 INVALID',
    );
    await lasting.decide({ status: 'ignored' });
    await expiring.decide({ status: 'ignored', ignored_until: daysAgo(-1) });
    const runExpiry = () =>
      ignoreExpiryJob.run({ ...demo.services, signal: new AbortController().signal });
    await expiring.see(daysAgo(0));
    await runExpiry();
    expect(await expiring.read()).toMatchObject({ status: 'ignored' });

    const aDayLater = `update risks set ignored_until = ignored_until - interval '1 day'`;
    await rowsOf(demo, `${aDayLater} where company_uuid = $1`, [expiring.uuid]);
    await runExpiry();
    expect(await expiring.read()).toMatchObject({ status: 'open', ignored_until: null });
    expect(await scoreOf(expiring.admin)).toMatchObject({ value: 300 });
    expect(await lasting.read()).toMatchObject({ status: 'ignored' });
  });

  it("merges two tools' reports of one CVE on one port, and nothing else", async () => {
    const { admin } = await addCompany(demo);
    const cve = 'CVE-2021-41773';
    await admin.importFile(nucleiFile([{ host, name: 'Traversal', cve, at: daysAgo(2) }]));
    const ports = [443, 8443].map((port) => ({ port, service: 'https', cve }));
    const scan = await admin.importFile(nmapFile({ [host]: ports }, daysAgo(1)));
    expect(scan).toMatchObject({ created: 1, updated: 1 });
    expect(await admin.read('/v1/risks?sort_by=affectable_name')).toMatchObject([
      { affectable_name: `${host}:443`, name: 'Traversal', sources: ['nuclei', 'nmap'] },
      { affectable_name: `${host}:8443`, cves: [cve], sources: ['nmap'] },
    ]);
  });

  it('withdraws a rejected risk from the customer and the score, until it is approved', async () => {
    const { see, admin, path, uuid } = await companyWithRisk();
    const review = (step: string, client = demo.staff) => outcomeOf(client.post(`${path}/${step}`));
    const expectWithheld = async () => {
      expect(await outcomeOf(admin.get(path))).toBe('404 NOT_FOUND');
      expect(await outcomeOf(admin.post(`${path}/resolve`))).toBe('404 NOT_FOUND');
      for (const list of ['risks', 'risks?search=flaw', 'risks-grouped', 'comments']) {
        expect(await totalOf(admin, `/v1/${list}`), list).toBe(0);
      }
      expect((await admin.get('/v1/activity-feed')).text).not.toContain('Flaw');
      expect(await scoreOf(admin)).toMatchObject({ value: 0 });
    };
    await dataOf(admin.post(`${path}/comments`, { comment: 'Is this ours?' }));
    expect(await review('reject', admin)).toBe('403 FORBIDDEN');
    expect(await review('unreject')).toBe('409 CONFLICT');

    expect(await review('reject')).toBe('200');
    expect(await see(daysAgo(0))).toMatchObject({ created: 0 });
    await expectWithheld();
    expect(await outcomeOf(admin.get('/v1/risks?review_status=rejected'))).toBe('403 FORBIDDEN');

    expect(await review('unreject')).toBe('200');
    await expectWithheld();
    expect(await totalOf(demo.staff, `/v1/risks?company_uuid=${uuid}&review_status=pending`)).toBe(
      1,
    );

    expect(await review('approve')).toBe('200');
    expect(await totalOf(admin, '/v1/risks')).toBe(1);
    expect(await scoreOf(admin)).toMatchObject({ value: 300 });
  });

  it('gives each hand-written vulnerability its own identity, which no scan touches', async () => {
    const { admin } = await addCompany(demo);
    const cve = 'CVE-2021-44228';
    const entry = { name: 'Log4j', unique_name: cve, status: 'open', severity_uuid: 'critical' };
    const create = (fields = {}) => admin.post('/v1/vulnerabilities', { ...entry, ...fields });
    expect((await create()).body.fields).toHaveProperty('subject_uuid');
    expect((await create({ subject_value: 'not a host' })).body.fields).toHaveProperty(
      'subject_value',
    );
    const link = { subject_value: host, external_links: ['javascript:alert(1)'] };
    expect(await outcomeOf(create(link))).toBe('422 INVALID');
    expect(await totalOf(admin, '/v1/assets')).toBe(0);

    const first = await dataOf(create({ subject_value: 'WWW.test.example.', details: 'Seen.' }));
    expect(first).toMatchObject({
      unique_id: 'R-1',
      cves: [cve],
      subject: { value: 'www.test.example' },
    });
    const second = await dataOf(create({ subject_uuid: first.subject.uuid }));
    expect(second.unique_id).toBe('R-2');
    const scan = nucleiFile([{ host: first.subject.value, name: 'Log4j', cve }]);
    const counts = await admin.importFile(scan, { resolve_missing: 'true' });
    expect(counts).toMatchObject({ created: 1, resolved: 0 });

    const edit = { name: 'Renamed', subject_value: '192.0.2.7', solution: 'Upgrade.' };
    expect(await dataOf(admin.put(`/v1/vulnerabilities/${first.uuid}`, edit))).toMatchObject({
      name: 'Renamed',
      details: 'Seen.',
      solution: 'Upgrade.',
      subject: { subject_name: 'IP_ADDRESS' },
    });
    expect(namesIn(await admin.read('/v1/risks?search=192.0.2.7'))).toEqual(['Renamed']);
    const [scanned] = await admin.read('/v1/risks?severity=medium');
    const moved = admin.put(`/v1/vulnerabilities/${scanned.uuid}`, { subject_value: 'b.example' });
    expect(await outcomeOf(moved)).toBe('422 INVALID');
  });

  it('names an intelligence entry after its type, and keeps the two kinds apart', async () => {
    const { admin } = await addCompany(demo);
    const [type] = await admin.read('/v1/risk-types?search=Threat Intelligence');
    const fields = { primary_tag_uuid: type.uuid, status: 'investigating', severity_uuid: 3 };
    const entry = await dataOf(admin.post('/v1/intelligence', { ...fields, source: 'A forum' }));
    expect(entry).toMatchObject({ name: type.name, status: 'investigating', subject: null });
    expect(await scoreOf(admin)).toMatchObject({ value: 150 });

    const edit = { data: 'A post', severity_uuid: 'high' };
    const edited = await dataOf(admin.put(`/v1/intelligence/${entry.uuid}`, edit));
    expect(edited).toMatchObject({ source: 'A forum', data: 'A post', severity: { name: 'high' } });
    expect(await totalOf(admin, '/v1/vulnerabilities')).toBe(0);
    const asVulnerability = admin.put(`/v1/vulnerabilities/${entry.uuid}`, { name: 'X' });
    expect(await outcomeOf(asVulnerability)).toBe('404 NOT_FOUND');
  });
});
