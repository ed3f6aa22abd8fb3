import { afterEach, describe, expect, it, vi } from 'vitest';
import { fixturePath, fixtureText, scratchFiles } from '../tests/fixtures/scratch-files';
import { inspect } from './inspect';

const save = scratchFiles();

async function run(file: string, json: boolean) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  const code = await inspect(file, { json });
  return { code, stdout: log.mock.calls.join('\n'), stderr: error.mock.calls.join('\n') };
}

afterEach(() => vi.restoreAllMocks());

describe('inspect', () => {
  it('prints the public JSON object', async () => {
    const { code, stdout } = await run(save(`${fixtureText('nuclei.jsonl')}done\n`), true);
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      format: 'nuclei',
      records: 9,
      hosts: ['shop.acme.example', 'status.acme.example', 'www.acme.example', 'acme.example'],
      ports: ['shop.acme.example:443', 'status.acme.example:443', 'www.acme.example:443'],
      cves: ['CVE-2021-42013'],
      rejected: [{ row: 9, reason: 'The line is not valid JSON.' }],
    });
  });

  it('lists a port once whatever its protocols, with an IPv6 address in brackets', async () => {
    const file = save(`<nmaprun><host><status state="up"/><address addr="2001:db8::1"/><ports>
      <port protocol="tcp" portid="53"><state state="open"/></port>
      <port protocol="udp" portid="53"><state state="open"/></port>
      </ports></host></nmaprun>`);
    expect(JSON.parse((await run(file, true)).stdout).ports).toEqual(['[2001:db8::1]:53']);
  });

  it('summarises for a reader', async () => {
    const { stdout } = await run(fixturePath('nmap.xml'), false);
    expect(stdout).toContain('Hosts: 3\n  203.0.113.10\n');
    expect(stdout).toContain('Open ports: 9');
    expect(stdout).toContain('medium: 1\n    Exposed FTP server');
  });

  it("keeps a file's control characters away from the terminal", async () => {
    const info = { name: 'Plain\u001b[2J\u009b\u202eText', severity: 'low' };
    const file = save(JSON.stringify({ 'template-id': 'a', info, host: 'a.example' }));
    const { stdout } = await run(file, false);
    expect(stdout).toMatch(/Plain.*Text/);
    expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  it("adds a spreadsheet's rows, as they were understood", async () => {
    const { stdout } = await run(
      save('Ours\nWEBSITE;Notes\n https://Acme.example/ ;a\nco.uk;b\n'),
      true,
    );
    expect(JSON.parse(stdout)).toEqual({
      ...{
        format: 'spreadsheet',
        kind: 'domains',
        records: 2,
        hosts: ['acme.example'],
        ports: [],
        cves: [],
      },
      rejected: [{ row: 4, reason: expect.stringContaining('public suffix') }],
      rows: [{ domain: 'acme.example' }],
    });
  });

  it('names the flag that settles an ambiguous date', async () => {
    const { code, stderr } = await run(save('Name,Severity,First Seen\nA,low,03/04/2025\n'), true);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/03\/04\/2025.*--date-order/s)]);
  });

  it('exits with 2 and the cause for an unreadable file', async () => {
    expect(await run(save(fixtureText('nmap.xml').slice(0, 2000)), true)).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('truncated'),
    });
  });
});
