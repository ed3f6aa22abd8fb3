import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { spawnParapet } from '../harness/built-server';
import { startLab, type Lab } from '../lab/lab';
import { BRAND_DOMAIN, LOOK_ALIKES, startLookAlikes } from '../lab/look-alikes';

let lab: Lab;
let sites;
beforeAll(async () => {
  lab = await startLab();
  sites = await startLookAlikes(lab);
});
afterEach(() => lab.dns.mend());
afterAll(() => lab?.stop());

const lookalikes = (...args: string[]) =>
  spawnParapet(['lookalikes', ...args], lab.variables).result();

it('lists every candidate in punycode, with no network', async () => {
  const { code, stdout } = await lookalikes(`https://www.${BRAND_DOMAIN}/shop`, '--list');
  expect(code).toBe(0);
  expect(stdout).toMatch(/^([a-z\d.-]+\n)+$/);
  expect(stdout.split('\n')).toEqual(expect.arrayContaining(Object.values(LOOK_ALIKES)));
  expect(lab.dns.questions).toEqual([]);
});

it('reports what is registered and no decoy, and counts a failure as unknown', async () => {
  lab.dns.fail('servfail', { name: LOOK_ALIKES.parked });
  const { code, stdout } = await lookalikes(BRAND_DOMAIN, '--json');
  const report = JSON.parse(stdout);
  const { parked, ...others } = LOOK_ALIKES;
  expect([code, report.unknown, report.unknown_domains]).toEqual([0, 1, [parked]]);
  expect(report.candidates).toBeGreaterThan(1000);
  expect(report.registered.map(({ domain }) => domain).sort()).toEqual(
    Object.values(others).sort(),
  );
  expect(report.registered[0]).toEqual({
    domain: LOOK_ALIKES.phishing,
    kind: 'word',
    addresses: [sites.address],
    mx: ['mx.parking.test'],
  });
  expect(report.registered.at(-1)).toEqual({
    domain: LOOK_ALIKES.idle,
    kind: 'idn',
    addresses: [],
    mx: [],
  });
  expect(sites.requests).toEqual([]);
});

it('prints a readable report', async () => {
  expect((await lookalikes(BRAND_DOMAIN)).stdout).toContain(`${LOOK_ALIKES.idle} (glím.test)  idn`);
});

it('fails when DNS answers for nothing, and refuses what is no domain', async () => {
  lab.dns.fail('servfail');
  const failed = await lookalikes(BRAND_DOMAIN, '--json');
  const { candidates, registered, unknown } = JSON.parse(failed.stdout);
  expect([failed.code, failed.stderr, registered, unknown]).toEqual([
    1,
    'DNS failed for every name.\n',
    [],
    candidates,
  ]);
  expect(await lookalikes('co.uk')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('public suffix'),
  });
});
