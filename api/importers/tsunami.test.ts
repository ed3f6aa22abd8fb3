import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readReport } from '../../tests/fixtures/reading';

const service = (portNumber: number) => ({
  networkEndpoint: { ipAddress: { address: '192.0.2.7' }, port: { portNumber } },
  transportProtocol: 'TCP',
  serviceName: 'http',
  software: { name: 'Jetty' },
  versionSet: { versions: [{ fullVersionString: '9.4' }] },
});

const finding = (value: string, more = {}) => ({
  networkService: service(8080),
  vulnerability: { mainId: { value }, severity: 'HIGH', title: 'A flaw', ...more },
});

async function read(scanFindings: unknown[], scanStatus = 'SUCCEEDED') {
  const folder = await mkdtemp(join(tmpdir(), 'parapet-tsunami-'));
  const reconnaissanceReport = { networkServices: [service(8080), service(8443)] };
  const path = join(folder, 'results.json');
  await writeFile(
    path,
    JSON.stringify({ reconnaissanceReport, scanFindings, scanStatus }, null, 2),
  );
  return readReport(path).finally(() => rm(folder, { recursive: true }));
}

it('reads findings, their CVE, and the services that were tested', async () => {
  const report = await read([finding('CVE_2021_41773', { description: 'Like CVE-2021-42013.' })]);
  expect(report).toMatchObject({
    format: 'tsunami',
    records: 1,
    hosts: [
      { host: '192.0.2.7', ports: [{ number: 8080, fingerprint: 'Jetty 9.4' }, { number: 8443 }] },
    ],
    observations: [{ cves: ['CVE-2021-41773'], severity: 'high', port: { number: 8080 } }],
    coverage: [
      {
        ports: [
          { from: 8080, to: 8080 },
          { from: 8443, to: 8443 },
        ],
      },
    ],
  });
});

it('keeps the account of a weak credential, and never its password', async () => {
  const additionalDetails = [{ credential: { username: 'root', password: 'planted-password' } }];
  const report = await read([finding('WEAK_CREDENTIALS_FOR_SSH', { additionalDetails })]);
  expect(report.observations[0].riskType).toBe('weak-credentials');
  expect(report.observations[0].evidence.module_output).toContain('Account: root');
  expect(JSON.stringify(report)).not.toContain('planted-password');
});

it('covers nothing after a partial scan or a finding that cannot be read', async () => {
  expect((await read([], 'PARTIALLY_SUCCEEDED')).coverage).toEqual([]);
  expect(await read([finding('A'), finding('B', { severity: 'DIRE' })])).toMatchObject({
    coverage: [],
    rejected: [{ row: 2, reason: expect.stringContaining('"DIRE" is not a severity') }],
  });
  await expect(read([], 'PERHAPS')).rejects.toThrow('Its scanStatus is missing or not valid.');
});
