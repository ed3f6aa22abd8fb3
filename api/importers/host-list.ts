import { isIP } from 'node:net';
import { stripVTControlCharacters } from 'node:util';
import { hostOf, parseEndpoint, type Endpoint } from './endpoint';
import type { ReportBuilder } from './report-builder';
import type { ScanFormat } from './scan-format';
import { readLines } from './text-lines';
import { quoted } from './tool-finding';

/** Those of the texts that are addresses become assets beside the name that has them. */
export function addAddresses(texts: string[], seenAt: string | null, report: ReportBuilder): void {
  for (const text of texts) {
    const address = isIP(text) ? hostOf(text) : undefined;
    if (address) report.addAlias(address, seenAt);
  }
}

/** Adds a name that a discovery tool found. A wildcard shows only that the name above it exists. */
export function addName(
  name: string,
  addresses: string[],
  seenAt: string | null,
  report: ReportBuilder,
): string | undefined {
  const host = hostOf(name.replace(/^\*\./, ''));
  if (!host) return name ? `${quoted(name)} is not a host name.` : 'It names no host.';
  report.addHost({ host, seenAt, ports: [] });
  addAddresses(addresses, seenAt, report);
  return undefined;
}

const COMMENT = /^\s*#/;

/** httpx follows each URL with what it was asked for, in square brackets. */
function endpointIn(line: string): Endpoint | undefined {
  const text = line.trim().replace(/ \[.*/, '').replace(/^\*\./, '');
  if (/[\s,;]/.test(text) || (!text.includes('://') && /[@/]/.test(text))) return undefined;
  const endpoint = parseEndpoint(text);
  return endpoint && /[.:]/.test(endpoint.host) ? endpoint : undefined;
}

export const hostList: ScanFormat = {
  name: 'host-list',
  description: 'a list of hosts or URLs, one a line, as subfinder and httpx print them',
  recognises(head) {
    const lines = stripVTControlCharacters(head)
      .split(/[\r\n]+/, 200)
      .filter((line) => line.trim() && !COMMENT.test(line));
    const others = lines.filter((line) => !endpointIn(line));
    const hasRanges = others.some((line) => /^[\s\da-f.:]+\/\d+\s*$/i.test(line));
    // Any other first line is a header, which makes it a spreadsheet.
    return !hasRanges && others[0] !== lines[0] && others.length * 2 <= lines.length;
  },
  async read(file, report) {
    for await (const { row, text } of readLines(file)) {
      if (COMMENT.test(text)) continue;
      const endpoint = endpointIn(text);
      report.take(row, endpoint ? undefined : `${quoted(text)} is not a host or a URL.`);
      if (!endpoint) continue;
      const { host, port: number, scheme: service } = endpoint;
      if (/ \[FAILED\]/.test(text)) report.mention(host);
      else
        report.addHost({
          host,
          seenAt: null,
          ports: number ? [{ number, protocol: 'tcp', service }] : [],
        });
    }
  },
};
