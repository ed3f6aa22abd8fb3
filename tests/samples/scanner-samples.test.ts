import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { inspect } from '../../cli/inspect';
import { documentedFacts, SAMPLES } from './samples';

const FOLDERS = [
  'nmap',
  'nuclei',
  'tsunami',
  'nessus',
  'nessus-csv',
  'openvas',
  'zap',
  'testssl',
  'httpx',
  'subfinder',
  'amass',
  'bbot',
  'dnstwist',
  'zone',
];

/** What the folder's README calls each count. */
const LABELS = {
  hosts: 'hosts|owner names',
  ports: 'host:port',
  records: 'records|events|entries',
  cves: 'CVEs',
};

function documentedCounts(file: string): Record<string, number> {
  const facts = documentedFacts(file);
  const counts = Object.entries(LABELS).flatMap(([key, label]) => {
    const count = new RegExp(`(?:^|; )(?:${label}) (\\d+)`).exec(facts)?.[1];
    return count ? [[key, Number(count)]] : [];
  });
  return Object.fromEntries(counts);
}

describe.skipIf(!existsSync(SAMPLES))('real scanner output', () => {
  it.each(FOLDERS)('gives the documented counts for every %s file', async (folder) => {
    const files = readdirSync(join(SAMPLES, folder)).map((name) => `${folder}/${name}`);
    expect(files).not.toEqual([]);
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});

    for (const file of files) {
      expect(await inspect(join(SAMPLES, file), { json: true }), file).toBe(0);
      const { hosts, ports, cves, ...rest } = JSON.parse(log.mock.lastCall?.[0]);
      const counts = { ...rest, hosts: hosts.length, ports: ports.length, cves: cves.length };
      const documented = documentedCounts(file);
      expect(documented, file).toHaveProperty('records');
      // testssl's count takes in the CVEs that it found absent.
      if (folder === 'testssl' && documented.cves > 0) {
        expect(counts.cves, file).toBeLessThan(documented.cves);
        delete documented.cves;
      }
      expect
        .soft(counts, file)
        .toMatchObject({ format: folder.replace('-csv', ''), rejected: [], ...documented });
    }
    log.mockRestore();
  });
});
