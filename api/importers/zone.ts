import { isIP } from 'node:net';
import type { TextFile } from '../platform/text-files/text-file';
import { hostOf } from './endpoint';
import { addAddresses } from './host-list';
import { UnreadableFile } from './report';
import type { ReportBuilder } from './report-builder';
import type { ScanFormat } from './scan-format';
import { readLines } from './text-lines';
import { quoted } from './tool-finding';

/** One record or directive, which brackets may spread over lines (RFC 1035, section 5.1). */
interface Entry {
  row: number;
  /** It starts with a space, so its owner is that of the record before. */
  inherits: boolean;
  words: string[];
}

const TOKEN = /"(?:[^"\\]|\\.)*"?|;.*|[()]|(?:[^\s;()"\\]|\\.?)+/g;
const TTL_OR_CLASS = /^((\d+[smhdw])*\d+[smhdw]?|IN|CH|HS)$/i;
const TYPES =
  /^(A|AAAA|AFSDB|ALIAS|ANAME|APL|CAA|CDNSKEY|CDS|CERT|CNAME|CSYNC|DHCID|DNAME|DNSKEY|DS|HINFO|HTTPS|IPSECKEY|KEY|KX|LOC|MX|NAPTR|NS|NSEC|NSEC3|NSEC3PARAM|OPENPGPKEY|PTR|RP|RRSIG|SMIMEA|SOA|SPF|SRV|SSHFP|SVCB|TLSA|TSIG|TXT|URI|ZONEMD|TYPE\d+)$/;
/** The owners of other records, such as a DKIM key, are no hosts. */
const HOST_TYPES = ['A', 'AAAA', 'CNAME', 'ALIAS', 'ANAME', 'MX', 'NS', 'HTTPS', 'SOA'];
const MAX_LINE_LENGTH = 70_000;
const MAX_WORDS = 100;

async function* entriesOf(file: TextFile): AsyncGenerator<Entry> {
  let entry: Entry | undefined;
  let depth = 0;
  for await (const { row, text } of readLines(file)) {
    if (text.length > MAX_LINE_LENGTH)
      throw new UnreadableFile(`Line ${row} is longer than any DNS record.`);
    entry ??= { row, inherits: /^\s/.test(text), words: [] };
    for (const token of text.match(TOKEN) ?? []) {
      if (token === '(' || token === ')') depth += token === '(' ? 1 : -1;
      else if (!token.startsWith(';') && entry.words.length < MAX_WORDS) entry.words.push(token);
    }
    if (depth < 0) throw new UnreadableFile(`Line ${row} closes a bracket that is not open.`);
    if (depth > 0) continue;
    if (entry.words.length > 0) yield entry;
    entry = undefined;
  }
  if (entry)
    throw new UnreadableFile(
      `The file is truncated: the bracket on line ${entry.row} is never closed.`,
    );
}

function absolute(name: string, origin: string | undefined, row: number): string {
  if (name.endsWith('.')) return name.slice(0, -1);
  if (origin !== undefined) return name === '@' ? origin : [name, origin].filter(Boolean).join('.');
  throw new UnreadableFile(
    `Line ${row} has the name ${quoted(name)}, but the file does not say which zone it is in. Add a first line such as: $ORIGIN example.com.`,
  );
}

function readRecord(
  owner: string,
  type: string,
  [value]: string[],
  report: ReportBuilder,
): string | undefined {
  const host = hostOf(owner.replace(/^(\*|\\052)\./, ''));
  if (!TYPES.test(type)) return `${quoted(type)} is not a type of record.`;
  if (!host) return `${quoted(owner)} is not a name.`;
  if (!value) return 'The record has no value.';
  const family = { A: 4, AAAA: 6 }[type];
  if (family && isIP(value) !== family) return `${quoted(value)} is not an IPv${family} address.`;
  const isHost = HOST_TYPES.includes(type) && !/(^|\.)_|\.arpa$/.test(host);
  if (isHost) report.addHost({ host, ports: [], seenAt: null });
  else report.mention(host);
  if (family) addAddresses([value], null, report);
  return undefined;
}

async function read(file: TextFile, report: ReportBuilder): Promise<void> {
  let origin: string | undefined;
  let owner = '';
  for await (const { row, inherits, words } of entriesOf(file)) {
    const [first = '', second = ''] = words;
    const directive = first.toUpperCase();
    if (directive === '$ORIGIN') origin = absolute(second, origin ?? '', row);
    else if (/^\$(INCLUDE|GENERATE)$/.test(directive))
      report.take(
        row,
        `${directive} is not followed. Expand the zone first, with named-compilezone.`,
      );
    if (/^\$(ORIGIN|INCLUDE|GENERATE|TTL)$/.test(directive)) continue;

    const rest = words.slice(inherits ? 0 : 1);
    const at = rest.findIndex((word) => word.length > 20 || !TTL_OR_CLASS.test(word));
    const type = rest[at]?.toUpperCase() ?? '';
    // Cloudflare's export leaves the last dot off the zone's own name.
    const isApex = type === 'SOA' && /[^.]\.[^.]+$/.test(first) && (origin ?? first) === first;
    if (!inherits) owner = isApex ? first : absolute(first, origin, row);
    if (type === 'SOA') origin ??= owner;
    report.take(row, readRecord(owner, type, rest.slice(at + 1), report));
  }
}

const DIRECTIVE = /^\$(ORIGIN|TTL)[ \t]+\S+[ \t]*(;|$)/i;
const RECORD =
  /^[^\s,"]*[ \t]+(\d\w*[ \t]+)?(IN[ \t]+(\d\w*[ \t]+)?(SOA|NS|A|AAAA|CNAME|MX|TXT)|SOA)[ \t]/i;

export const zone: ScanFormat = {
  name: 'zone',
  description: 'BIND zone files',
  // By the first line that is no comment, as a report may quote a zone further down.
  recognises(head) {
    const first =
      head
        .split(/[\r\n]+/, 500)
        .find((line) => !/^\s*(;|$)/.test(line))
        ?.slice(0, 500) ?? '';
    return DIRECTIVE.test(first) || RECORD.test(first);
  },
  read,
};
