import { describe, expect, it } from 'vitest';
import { readReport, type Report } from '../../tests/fixtures/reading';
import { fixturePath, fixtureText, scratchFiles } from '../../tests/fixtures/scratch-files';
import type { Port } from '../features/assets/hosts';
import { covers } from '../features/risks/observation';

const save = scratchFiles();

function port(number: number, inside = '', state = 'open', protocol = 'tcp'): string {
  return `<port protocol="${protocol}" portid="${number}"><state state="${state}"/>${inside}</port>`;
}

function probed(name: string, product = ''): string {
  return `<service name="${name}" product="${product}" method="probed"/>`;
}

function script(id: string, lines: string[], tables = ''): string {
  return `<script id="${id}" output="${lines.join('&#xa;')}">${tables}</script>`;
}

function host(ports: string, rest = '', address = '192.0.2.1'): string {
  return `<host endtime="1748854800"><status state="up" reason="syn-ack"/>
    <address addr="00:00:5E:00:53:01" addrtype="mac"/><address addr="${address}" addrtype="ipv4"/>
    <ports>${ports}</ports>${rest}</host>`;
}

function read(hosts: string): Promise<Report> {
  return readReport(
    save(`<nmaprun><scaninfo type="syn" protocol="tcp" services="21-25,3306"/>
      <scaninfo type="udp" protocol="udp" services="69,161"/>${hosts}
      <runstats><finished exit="success"/></runstats></nmaprun>`),
  );
}

describe('Nmap hosts', () => {
  it('have their open ports, and the names that were scanned as aliases', async () => {
    const report = await readReport(fixturePath('nmap.xml'));
    expect(report).toMatchObject({ format: 'nmap', records: 10, rejected: [] });
    expect(report.hosts.map(({ ports }) => ports.length)).toEqual([4, 3, 2]);
    expect(report.hosts[0]).toMatchObject({
      host: '203.0.113.10',
      seenAt: '2025-06-02T09:01:11.000Z',
      ports: [{}, { number: 22, fingerprint: 'OpenSSH 8.9p1' }, {}, { service: 'https' }],
    });
    expect(report.aliases.map((alias) => alias.host)).toEqual([
      'www.acme.example',
      'db.acme.example',
      'remote.acme.example',
    ]);
  });

  it('are listed once, and only when up', async () => {
    const down = host('', '', '192.0.2.2').replace('"up"', '"down"');
    const { hosts } = await read(host(port(22)) + host(port(22) + port(25)) + down);
    expect(hosts).toMatchObject([{ host: '192.0.2.1', ports: [{ number: 22 }, { number: 25 }] }]);
  });

  it('lose only a bad port or a bad address', async () => {
    const report = await read(host(port(70_000) + port(22)) + host(port(22), '', '192.0.2.1001'));
    expect(report).toMatchObject({
      records: 3,
      hosts: [{ ports: [{ number: 22 }] }],
      rejected: [{ row: 1 }, { row: 3, reason: 'The host has no valid IP address.' }],
      coverage: [],
    });
  });
});

describe('an exposed service', () => {
  it.each([
    ['Redis on another port', port(7777, probed('redis')), 'redis', false],
    [
      'an API by product',
      port(80, probed('http', 'Elasticsearch REST API')),
      'elasticsearch',
      false,
    ],
    ['an unprobed port', port(3306, '<service name="mysql" method="table"/>'), 'mysql', true],
    ['a UDP port', port(161, '', 'open', 'udp'), 'snmp', true],
    ['a nameless API', port(6443, probed('http', 'Golang net/http server')), 'kubernetes', true],
  ])('is found: %s', async (_, element, rule, isGuess) => {
    const { observations } = await read(host(element));
    expect(observations).toMatchObject([{ rule: `exposed-service:${rule}` }]);
    const output = observations[0]?.evidence.module_output;
    expect(output?.includes('guess from the port number')).toBe(isGuess);
  });

  it.each([
    ['SSH on the MySQL port', port(3306, probed('ssh'))],
    ['a web server on the Elasticsearch port', port(9200, probed('http', 'nginx'))],
    ['tcpwrapped', port(3306, probed('tcpwrapped'))],
    ['syslog, whose UDP port is the TCP port of rsh', port(514, '', 'open', 'udp')],
    ['a port that may be open', port(161, '', 'open|filtered', 'udp')],
    ['what is meant to be public', [22, 25, 53, 80, 443, 993].map((n) => port(n)).join('')],
  ])('is not found: %s', async (_, element) => {
    expect((await read(host(element))).observations).toEqual([]);
  });
});

describe('the vulners script', () => {
  const fixture = fixtureText('nmap.xml');

  it.each([
    ['tables', fixture],
    ['text only', fixture.replace(/<table key=.*<\/table>/s, '')],
    ['a later version', fixture.replaceAll('8.9p1', '9.2p1')],
  ])('gives one risk for the product: %s', async (_, xml) => {
    const { observations } = await readReport(save(xml));
    expect(observations.filter(({ checkName }) => checkName === 'vulners')).toMatchObject([
      {
        rule: 'nmap:vulners:openbsd:openssh',
        name: 'Known vulnerabilities in OpenSSH',
        cves: ['CVE-2024-6387', 'CVE-2023-51385', 'CVE-2023-48795'],
        severity: 'high',
        writeUp: { description: expect.stringContaining('back-ported') },
      },
    ]);
  });

  it("rates by the CVEs rather than by an exploit's own score", async () => {
    const output = [
      'Acme httpd 1.2: ',
      'EDB-ID:1 10.0 https://b.example/1 *EXPLOIT*',
      'CVE-2020-1111 5.0 https://b.example/2',
    ];
    const { observations } = await read(host(port(80, script('vulners', output))));
    expect(observations).toMatchObject([
      { rule: 'nmap:vulners:acme-httpd', severity: 'medium', writeUp: { exploit_available: true } },
    ]);
  });
});

describe('a script that tests for flaws', () => {
  it('reports those that are present, on a host or a port', async () => {
    const onHost = script('smb-vuln-test', [
      'VULNERABLE:',
      'Code execution',
      '  State: VULNERABLE (Exploitable)',
      '  IDs:  BID:1  CVE:CVE-2020-1111',
      '  Risk factor: HIGH  CVSSv2: 10.0 (HIGH)',
      '    Runs code, much as',
      '    CVE-2019-9999 did.',
      '  Disclosure date: 2020-01-02',
      '',
      'NOT VULNERABLE:',
      'Crash',
      '  State: NOT VULNERABLE',
      '  IDs:  CVE:CVE-2020-2222',
    ]);
    const onPort = script('ssl-test', [
      'Memory leak',
      '  State: LIKELY VULNERABLE',
      '  Risk factor: High',
      '  References:',
      '    https://b.example/CVE-2020-3333',
      'Other leak',
      '  State: UNKNOWN (unable to test)',
    ]);
    const report = await read(host(port(443, onPort), `<hostscript>${onHost}</hostscript>`));
    expect(report.observations).toMatchObject([
      {
        rule: 'nmap:ssl-test',
        port: { number: 443 },
        cves: ['CVE-2020-3333'],
        severity: 'high',
        writeUp: { description: expect.stringContaining('could not confirm') },
      },
      {
        name: 'Code execution',
        port: null,
        cves: ['CVE-2020-1111'],
        severity: 'critical',
        writeUp: { description: 'Runs code, much as CVE-2019-9999 did.', exploit_available: true },
      },
    ]);
    expect(JSON.stringify(report)).not.toContain('CVE-2020-2222');
  });

  it('is read from its tables when the text is short', async () => {
    const table = `<table key="CVE-2020-1111"><elem key="title">Leak</elem>
      <elem key="state">VULNERABLE</elem><table key="ids"><elem>CVE:CVE-2020-1111</elem></table>
      <table key="scores"><elem key="CVSSv2">7.5 (HIGH)</elem></table></table>`;
    const short = script('ssl-test', ['192.0.2.1 VULNERABLE CVE-2020-1111'], table);
    expect((await read(host(port(443, short)))).observations).toMatchObject([
      { name: 'Leak', cves: ['CVE-2020-1111'], severity: 'high' },
    ]);
  });
});

describe("Nmap's coverage", () => {
  function isCovered(report: Report, number: number, protocol: Port['protocol']): boolean {
    return report.coverage.some((one) => covers(one, { number, protocol }, 'exposed-service'));
  }

  it('is the scanned ranges, and on open ports the checks that ran', async () => {
    const scripts = script('banner', ['hi']) + script('broken', ['ERROR: Script execution failed']);
    const report = await read(host(port(22, probed('ssh') + scripts) + port(21)));
    expect(report.coverage[0]?.openPorts.map(({ checkNames }) => checkNames)).toEqual([
      ['exposed-service', 'banner'],
      [],
    ]);
    const covered = [21, 22, 23, 26, 3306].filter((number) => isCovered(report, number, 'tcp'));
    expect(covered).toEqual([22, 23, 3306]);
  });

  it('leaves out a UDP port that may be open', async () => {
    const ports = `<extraports state="open|filtered"/>${port(69, '', 'closed', 'udp')}`;
    const report = await read(host(ports));
    expect([69, 161].filter((number) => isCovered(report, number, 'udp'))).toEqual([69]);
  });

  it('leaves out a host that timed out, or was only assumed to be up', async () => {
    const timedOut = host(port(22)).replace('<host ', '<host timedout="true" ');
    const silent = host('<extraports state="filtered"/>', '', '192.0.2.2');
    const report = await read(timedOut + silent.replace('syn-ack', 'user-set'));
    expect(report.hosts).toHaveLength(2);
    expect(report.coverage).toEqual([]);
  });

  it.each([
    ['a run that failed', 'exit="success"', 'exit="error"'],
    ['a run with no ending', /<runstats>.*<\/runstats>/s, ''],
    ['a scan type that cannot show open ports', 'type="syn"', 'type="ack"'],
  ])('is empty for %s', async (_, from, to) => {
    const report = await readReport(save(fixtureText('nmap.xml').replace(from, to)));
    expect(report.observations).toHaveLength(7);
    expect(report.coverage).toEqual([]);
  });
});
