export interface Finding {
  host: string;
  name: string;
  /** The name in lower case, with dashes, unless given. */
  template?: string;
  severity?: string;
  cve?: string;
  tags?: string[];
  description?: string;
  /** Left out, the line carries no time. */
  at?: string;
}

export function daysAgo(days: number) {
  return new Date(Date.now() - days * 86_400_000).toISOString();
}

export function daysUntil(time: string) {
  return Math.round((Date.parse(time) - Date.now()) / 86_400_000);
}

/** Nuclei JSON lines, with each finding on port 443 of its host. */
export function nucleiFile(findings: Finding[]) {
  const lines = findings.map(({ host, name, template, severity, cve, tags, description, at }) =>
    JSON.stringify({
      'template-id': template ?? name.toLowerCase().replace(/\W+/g, '-'),
      info: {
        name,
        severity: severity ?? 'medium',
        tags,
        description,
        classification: cve && { 'cve-id': [cve] },
      },
      type: 'http',
      host,
      'matched-at': `https://${host}/`,
      timestamp: at,
    }),
  );
  return `${lines.join('\n')}\n`;
}

export interface OpenPort {
  port: number;
  service: string;
  /** Reported as present by one of Nmap's vulnerability scripts. */
  cve?: string;
  product?: string;
  version?: string;
}

function portElement({ port, service, cve, product = '', version = '' }: OpenPort) {
  const script = `<script id="http-vuln-check" output="VULNERABLE"><table key="${cve}">
    <elem key="title">Flaw found by a script</elem><elem key="state">VULNERABLE</elem>
    <table key="ids"><elem>CVE:${cve}</elem></table></table></script>`;
  return `<port protocol="tcp" portid="${port}"><state state="open" reason="syn-ack"/>
    <service name="${service}" product="${product}" version="${version}" method="probed" conf="10"/>${cve ? script : ''}</port>`;
}

/** A finished Nmap scan of ports 1 to `lastPort` on IPv4 addresses that are up. */
export function nmapFile(hosts: Record<string, OpenPort[]>, at: string, lastPort = 10_000) {
  const time = Math.floor(Date.parse(at) / 1000);
  const elements = Object.entries(hosts).map(
    ([address, ports]) => `<host starttime="${time}" endtime="${time}">
      <status state="up" reason="echo-reply"/><address addr="${address}" addrtype="ipv4"/>
      <ports><extraports state="closed" count="${lastPort - ports.length}"/>
      ${ports.map(portElement).join('')}</ports></host>`,
  );
  return `<?xml version="1.0"?><nmaprun scanner="nmap" start="${time}" version="7.95">
    <scaninfo type="syn" protocol="tcp" numservices="${lastPort}" services="1-${lastPort}"/>
    ${elements.join('\n')}
    <runstats><finished time="${time}" exit="success"/></runstats></nmaprun>`;
}
