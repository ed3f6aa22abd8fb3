import type { RiskTypeKey } from '../risk-types/built-in';
import type { Observation } from '../risks/observation';
import type { Severity } from '../severities/severity';

interface Finding {
  name: string;
  severity: Severity;
  riskType: RiskTypeKey;
  port: number;
  cve?: string;
  /** The built-in rule that would have found it, where an attack vector turns on that. */
  rule?: string;
  description: string;
  solution: string;
  path?: string;
  output: string;
}

/** Invented findings on invented hosts. The CVEs are real, so that their links work. */
const FINDINGS = {
  log4shell: {
    name: 'Apache Log4j Remote Code Execution',
    severity: 'critical',
    riskType: 'known-vulnerability',
    port: 443,
    cve: 'CVE-2021-44228',
    description:
      'The application logs request headers with a version of Log4j that resolves lookups in them. Anyone who can send it a request can run code on the server.',
    solution: 'Upgrade Log4j to 2.17.1 or later, then look through the logs for earlier attempts.',
    path: '/api/session',
    output: 'log4j-core 2.14.1 named in a stack trace',
  },
  traversal: {
    name: 'Apache HTTP Server Path Traversal',
    severity: 'high',
    riskType: 'known-vulnerability',
    port: 443,
    cve: 'CVE-2021-41773',
    description: 'This version of Apache serves files from outside the web root.',
    solution: 'Upgrade Apache HTTP Server to 2.4.51 or later.',
    path: '/',
    output: 'Server: Apache/2.4.49',
  },
  git: {
    name: 'Exposed Git Repository',
    rule: 'web-exposed-git',
    severity: 'high',
    riskType: 'information-exposure',
    port: 443,
    description:
      "The site's .git folder is public. Its whole source and history can be downloaded, with any secrets that were ever committed.",
    solution: 'Remove the folder from the web root, and replace every secret in the history.',
    path: '/.git/config',
    output: '[core]\n\trepositoryformatversion = 0',
  },
  desktop: {
    name: 'Remote Desktop Open to the Internet',
    rule: 'exposed-service:rdp',
    severity: 'high',
    riskType: 'exposed-service',
    port: 3389,
    description: 'Anyone can reach the Windows sign-in screen, a common way in for ransomware.',
    solution: 'Close the port at the firewall, and offer remote access through a VPN with MFA.',
    output: '3389/tcp open ms-wbt-server',
  },
  database: {
    name: 'Database Open to the Internet',
    rule: 'exposed-service:postgresql',
    severity: 'high',
    riskType: 'exposed-service',
    port: 5432,
    description: 'PostgreSQL accepts connections from any address. One password protects the data.',
    solution: 'Allow the port from the application servers only.',
    output: '5432/tcp open postgresql PostgreSQL 13.4',
  },
  login: {
    name: 'Dashboard Needs No Login',
    severity: 'medium',
    riskType: 'weak-credentials',
    port: 3000,
    description:
      'A monitoring dashboard shows internal host names and traffic to anonymous visitors.',
    solution: 'Turn anonymous access off, and put the dashboard behind single sign-on.',
    path: '/dashboards',
    output: '"isSignedIn": false, "orgRole": "Viewer"',
  },
  tls: {
    name: 'Outdated TLS Versions Accepted',
    severity: 'medium',
    riskType: 'misconfiguration',
    port: 443,
    description: 'The server still agrees to TLS 1.0 and 1.1, which have known weaknesses.',
    solution: 'Allow TLS 1.2 and 1.3 only.',
    output: 'Accepted: TLSv1.0, TLSv1.1, TLSv1.2',
  },
  listing: {
    name: 'Directory Listing Enabled',
    severity: 'medium',
    riskType: 'information-exposure',
    port: 443,
    description: 'A folder lists its files to visitors, including some that no page links to.',
    solution: "Turn the web server's automatic indexes off.",
    path: '/uploads/',
    output: '<title>Index of /uploads</title>',
  },
  redirect: {
    name: 'Open Redirect',
    severity: 'medium',
    riskType: 'application-flaw',
    port: 443,
    description:
      'A link on this site can send visitors to any other, which lends phishing its name.',
    solution: 'Redirect to paths on this site only.',
    path: '/out?to=https://elsewhere.example',
    output: 'Location: https://elsewhere.example',
  },
  hsts: {
    name: 'Strict Transport Security Missing',
    severity: 'low',
    riskType: 'misconfiguration',
    port: 443,
    description:
      "Browsers are not told to insist on HTTPS, so a visitor's first request can be read.",
    solution: 'Send Strict-Transport-Security with a max-age of a year.',
    path: '/',
    output: 'No Strict-Transport-Security header',
  },
  cookie: {
    name: 'Login Cookie Not Marked Secure',
    severity: 'low',
    riskType: 'misconfiguration',
    port: 443,
    description: 'The login cookie is also sent over plain HTTP.',
    solution: 'Set the Secure attribute on it.',
    path: '/login',
    output: 'Set-Cookie: sid=…; HttpOnly',
  },
  banner: {
    name: 'Web Server Version Disclosed',
    severity: 'informational',
    riskType: 'reconnaissance',
    port: 443,
    description: 'Responses name the exact server version, which helps an attacker to choose.',
    solution: 'Leave the version out of the Server header.',
    path: '/',
    output: 'Server: nginx/1.24.0',
  },
} satisfies Record<string, Finding>;

export type FindingKey = keyof typeof FINDINGS;
export const FINDING_KEYS = Object.keys(FINDINGS).filter(
  (key): key is FindingKey => key in FINDINGS,
);

export function demoObservation(key: FindingKey, host: string, seenAt: string): Observation {
  const finding: Finding = FINDINGS[key];
  const { name, severity, riskType, port, cve, description, solution, path, output } = finding;
  const origin = port === 443 ? `https://${host}` : `http://${host}:${port}`;
  const exchange = {
    request: `GET ${path} HTTP/1.1\nHost: ${host}`,
    response: `HTTP/1.1 200 OK\n\n${output}`,
  };
  return {
    host,
    port: { number: port, protocol: 'tcp' },
    rule: finding.rule ?? `demo:${key}`,
    cves: cve ? [cve] : [],
    name,
    severity,
    riskType,
    checkName: `demo-${key}`,
    seenAt,
    writeUp: {
      description,
      solution,
      affected_areas: [path ? origin + path : `${host}:${port}`],
      external_links: cve ? [`https://www.cve.org/CVERecord?id=${cve}`] : [],
      additional_information: [{ label: 'Origin', value: 'Demo data' }],
    },
    evidence: { module_output: output, requests_responses: path ? [exchange] : [] },
  };
}
