import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it, vi } from 'vitest';
import { inspect } from '../../cli/inspect';

/** Real scanner output keeps its owners' licences, so it lives outside the repository. */
const folder =
  process.env.SAMPLES_DIR ?? fileURLToPath(new URL('../../../shared/samples', import.meta.url));
const FORMATS = ['nmap', 'nuclei'];

/** The folder's README has a table row a file, ending in "hosts 2; host:port 4; records 7…". */
function documentedCounts(file: string): Record<string, number> {
  const rows = readFileSync(join(folder, 'README.md'), 'utf8').split('\n');
  const row = rows.find((line) => line.startsWith(`| \`${file}\``)) ?? '';
  const facts = row.split('|').at(-2) ?? '';
  const count = (label: string): number => Number(new RegExp(`${label} (\\d+)`).exec(facts)?.[1]);
  return {
    hosts: count('hosts'),
    ports: count('host:port'),
    records: count('records'),
    cves: count('CVEs'),
  };
}

describe.skipIf(!existsSync(folder))('real scanner output', () => {
  it.each(FORMATS)('gives the documented counts for every %s file', async (format) => {
    const files = readdirSync(join(folder, format)).map((name) => `${format}/${name}`);
    expect(files).not.toEqual([]);
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});

    for (const file of files) {
      expect(await inspect(join(folder, file), { json: true }), file).toBe(0);
      const { hosts, ports, cves, ...rest } = JSON.parse(log.mock.lastCall?.[0]);
      const counts = { ...rest, hosts: hosts.length, ports: ports.length, cves: cves.length };
      expect(counts, file).toEqual({ format, rejected: [], ...documentedCounts(file) });
    }
    log.mockRestore();
  });
});
