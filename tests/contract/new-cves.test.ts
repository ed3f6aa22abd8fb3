import { expect, it } from 'vitest';
import { describeDemo } from '../harness/demo';
import { addCompany } from './support/accounts';
import { outcomeOf } from './support/replies';
import { daysAgo } from './support/scan-files';

function scan(cves, severity, days) {
  return JSON.stringify({
    'template-id': 'old-server',
    info: { name: 'Old Server', severity, classification: { 'cve-id': cves } },
    type: 'http',
    host: 'https://a.test.example',
    'extracted-results': [`seen as ${severity}`],
    timestamp: daysAgo(days),
  });
}

describeDemo('a risk that stands for several CVEs', (demo) => {
  it("takes a later scan's new CVE, and its severity unless a person set that", async () => {
    const { admin } = await addCompany(demo);
    const known = ['CVE-2020-1001', 'CVE-2020-1002'];
    await admin.importFile(scan(known, 'medium', 9));
    const [{ uuid }] = await admin.read('/v1/risks');
    const current = () => admin.read(`/v1/risks/${uuid}`);

    await admin.importFile(scan(known, 'high', 8));
    expect((await current()).severity.name).toBe('medium');

    await admin.importFile(scan([...known, 'CVE-2024-1003'], 'critical', 7));
    expect(await current()).toMatchObject({
      severity: { name: 'critical' },
      module_output: expect.stringContaining('seen as critical'),
    });
    expect(await admin.read('/v1/risks?search=CVE-2024-1003')).toHaveLength(1);
    expect((await admin.read('/v1/risks-overview')).score).toBe(500);

    const edit = (change) => admin.put('/v1/risks', { uuids: [uuid], ...change });
    expect(await outcomeOf(edit({ status: 'ignored', severity: 'low' }))).toBe('422 INVALID');
    await edit({ severity_uuid: 'low' });
    await admin.importFile(scan([...known, 'CVE-2025-1004'], 'high', 6));
    expect(await current()).toMatchObject({
      status: 'open',
      severity: { name: 'low' },
      observed_severity: { name: 'high' },
    });
  });
});
