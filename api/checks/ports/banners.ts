import { storableLine } from '../../importers/storable';
import { softwareInBanner, softwareInHeaders } from '../recognition/software';
import type { Heard } from './listening';

export interface Banner {
  /** Without the parts that change from one connection to the next. */
  text: string;
  service?: string;
  fingerprint?: string;
}

/** The first match counts. */
const SERVICES: [service: string, greeting: RegExp][] = [
  ['ssh', /^SSH-\d/],
  ['smtp', /^(220|421|554)[ -].*(SMTP|Postfix|Exim|Sendmail)/i],
  ['ftp', /^(220|421|530)[ -].*(FTP|FileZilla)/i],
  ['pop3', /^\+OK/],
  ['imap', /^\* (OK|PREAUTH)/],
  ['vnc', /^RFB \d{3}\./],
  ['rsync', /^@RSYNCD:/],
  ['redis', /^-(ERR (wrong number|unknown command)|NOAUTH|DENIED)/],
  ['rtsp', /^RTSP\/1/],
];

/** For a bare `220`, with which both FTP and SMTP greet. */
const USUAL_SERVICES: Partial<Record<number, string>> = {
  21: 'ftp',
  990: 'ftp',
  25: 'smtp',
  465: 'smtp',
  587: 'smtp',
};

const SECURED = ['smtp', 'ftp', 'pop3', 'imap'];

const FLEETING = [
  /\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun),? +(\d|[A-Z][a-z]{2} +\d).*/,
  /\b(\d{4}-\d\d-\d\d|\d\d?:\d\d\b).*/,
  /<[^<>]*@[^<>]*>/,
  /\b(?=[a-z]*\d)[\da-z]{16,}(\.\d+)?\b/gi,
];

function httpBanner(reply: string, isTls: boolean): Banner {
  const server = storableLine(/^server:(.*)$/im.exec(reply.split(/\n\r?\n/)[0] ?? '')?.[1] ?? '');
  const [software] = softwareInHeaders({ server: [server] });
  return {
    text: [storableLine(reply.split('\n')[0] ?? ''), ...(server ? [`Server: ${server}`] : [])].join(
      '\n',
    ),
    service: isTls ? 'https' : 'http',
    fingerprint: software && titleOf(software),
  };
}

function titleOf({ name, version }: { name: string; version: string | null }): string {
  return version ? `${name} ${version}` : name;
}

/** Greetings that are not lines of text. MySQL's goes on with a connection id and a salt. */
function binaryBanner(text: string): Banner | undefined {
  if (/^\xff[\xfb-\xfe]/.test(text)) return { text: '', service: 'telnet' };
  if (text.slice(1, 4) !== '\0\0\0') return undefined;
  if (text[4] === '\xff') return { text: '', service: 'mysql' };
  const [version] = /^\d+\.\d+[ -~]*/.exec(text.slice(5)) ?? [];
  return text[4] === '\n' && version ? { text: `MySQL ${version}`, service: 'mysql' } : undefined;
}

function textBanner({ text, isTls }: Heard, port: number): Banner {
  const [line = ''] = /^[ -~]*(?=\r|\n|$)/.exec(text) ?? [];
  const service =
    SERVICES.find(([, greeting]) => greeting.test(line))?.[0] ??
    (/^220[ -]/.test(line) ? USUAL_SERVICES[port] : undefined);
  return {
    text: storableLine(FLEETING.reduce((kept, part) => kept.replace(part, ''), line)),
    service: service && isTls && SECURED.includes(service) ? `${service}s` : service,
  };
}

export function bannerOf(heard: Heard, port: number): Banner {
  if (heard.text.startsWith('HTTP/')) return httpBanner(heard.text, heard.isTls);
  const banner = binaryBanner(heard.text) ?? textBanner(heard, port);
  const software = softwareInBanner(banner.text);
  return { ...banner, fingerprint: software && titleOf(software) };
}
