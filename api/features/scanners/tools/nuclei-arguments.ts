import { isIP } from 'node:net';
import { hostAndPort, hostOfAsset } from '../../assets/hosts';
import type { Aim } from './tool';

export interface Site {
  /** The site's name, or its address where it has no name. */
  host: string;
  port: number;
  url: URL;
  /** The same site at its checked address. */
  byAddress: string;
}

const EXCLUDED_TAGS = {
  harmful: 'intrusive,dos,fuzz,fuzzing,file-upload,fileupload',
  guessing: 'bruteforce,brute-force,default-login,default-logins,creds-stuffing,token-spray',
  exploiting:
    'rce,sqli,injection,ssti,xxe,xss,lfi,rfi,traversal,ssrf,deserialization,auth-bypass,smuggling',
  askingOthers: 'oast,osint',
};

const REQUESTS_A_SECOND = 25;

export function portOfSite(origin: string): number {
  const { port, protocol } = new URL(origin);
  return Number(port || (protocol === 'https:' ? 443 : 80));
}

export function siteOf({ value, address }: Aim): Site {
  const url = new URL(value);
  const port = portOfSite(value);
  const byAddress = new URL(`${url.protocol}//${hostAndPort(address, port)}`).origin;
  return { host: hostOfAsset({ type: 'web_application', value }), port, url, byAddress };
}

/** Nuclei is given the address, so that it resolves nothing, and the name only to send. */
export function nucleiArguments({ host, url, byAddress }: Site, templatesPath: string): string[] {
  return [
    ...['-target', byAddress],
    ...(isIP(host) ? [] : ['-header', `Host: ${url.host}`, '-sni', host]),
    ...['-templates', templatesPath, '-type', 'http', '-severity', 'low,medium,high,critical'],
    // Templates may read their word lists only from here. It starts no update.
    ...['-update-template-dir', templatesPath],
    ...['-exclude-tags', Object.values(EXCLUDED_TAGS).join(',')],
    ...['-disable-update-check', '-no-interactsh', '-disable-redirects', '-no-httpx', '-no-stdin'],
    ...['-rate-limit', String(REQUESTS_A_SECOND), '-response-size-read', String(2 ** 20)],
    ...['-jsonl', '-silent', '-no-color', '-omit-template'],
    ...['-stats', '-stats-json', '-stats-interval', '2'],
  ];
}
