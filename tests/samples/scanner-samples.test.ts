import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { inspect } from '../../cli/inspect';
import { documentedFacts, SAMPLES } from './samples';

const FORMATS = ['nmap', 'nuclei', 'tsunami'];

function documentedCounts(file: string): Record<string, number> {
  const facts = documentedFacts(file);
  const count = (label: string): number => Number(new RegExp(`${label} (\\d+)`).exec(facts)?.[1]);
  return {
    hosts: count('hosts'),
    ports: count('host:port'),
    records: count('records'),
    cves: count('CVEs'),
  };
}

describe.skipIf(!existsSync(SAMPLES))('real scanner output', () => {
  it.each(FORMATS)('gives the documented counts for every %s file', async (format) => {
    const files = readdirSync(join(SAMPLES, format)).map((name) => `${format}/${name}`);
    expect(files).not.toEqual([]);
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});

    for (const file of files) {
      expect(await inspect(join(SAMPLES, file), { json: true }), file).toBe(0);
      const { hosts, ports, cves, ...rest } = JSON.parse(log.mock.lastCall?.[0]);
      const counts = { ...rest, hosts: hosts.length, ports: ports.length, cves: cves.length };
      expect(counts, file).toEqual({ format, rejected: [], ...documentedCounts(file) });
    }
    log.mockRestore();
  });
});
