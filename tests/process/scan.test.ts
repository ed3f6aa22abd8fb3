import { afterAll, beforeAll, expect, it } from 'vitest';
import { spawnParapet } from '../harness/built-server';
import { startLab, type Lab } from '../lab/lab';
import { ALIASES, HEALTHY_DOMAIN, ZONES } from '../lab/zone-faults';

let lab: Lab;
beforeAll(async () => void (lab = await startLab()));
afterAll(() => lab?.stop());

const scan = (...args: string[]) => spawnParapet(['scan', ...args], lab.variables).result();

async function reportOn(...args: string[]) {
  const { code, stdout, stderr } = await scan(...args, '--json');
  expect([code, stderr]).toEqual([0, '']);
  const report = JSON.parse(stdout);
  const serious = report.risks.filter(({ severity }) => severity !== 'informational');
  return {
    ...report,
    serious,
    outcomes: Object.fromEntries(report.checks.map(({ name, outcome }) => [name, outcome])),
  };
}

it.each([
  [HEALTHY_DOMAIN, []],
  [ZONES.noSpf, ['spf-missing']],
  [ZONES.laxDmarc, ['dmarc-not-enforced']],
])('reports for %s the risks %j', async (domain, keys) => {
  const { serious, outcomes, assets } = await reportOn(domain);
  expect(serious.map(({ key }) => key)).toEqual(keys);
  expect(outcomes).toMatchObject({ spf: 'complete', dmarc: 'complete', crtsh: 'skipped' });
  expect(assets).toEqual([{ type: 'domain', value: domain }]);
  expect(lab.sources.requests).toEqual([]);
});

it('prints a readable report, with the evidence and the fix', async () => {
  const { code, stdout } = await scan(`https://${ZONES.aliases}/`);
  expect(code).toBe(0);
  expect(stdout).toMatch(new RegExp(`\\n  ${ALIASES.dangling}: .*\\n  Fix: `));
});

it('asks the free sources only when told to, and scans no port', async () => {
  const { assets } = await reportOn(lab.domain, '--sources');
  expect(assets).toContainEqual({ type: 'sub_domain', value: lab.names.onlyInCrtsh });
  expect(
    lab.contacts().filter(({ port }) => ![lab.ports.http, lab.ports.https].includes(port)),
  ).toEqual([]);
});

it('raises nothing when DNS fails, and says so', async () => {
  lab.dns.fail('servfail');
  const { risks, outcomes } = await reportOn(ZONES.noSpf);
  expect([risks, outcomes.spf, outcomes.dns]).toEqual([[], 'failed', 'failed']);
});

it('refuses what is no domain, with the reason', async () => {
  expect(await scan('co.uk')).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('public suffix'),
  });
});
