import { presentedOn, trustIn } from '../../../checks/tls/trust';
import { markupOf } from '../../../checks/web/markup';
import { findChromium } from '../../../platform/browser/chromium';
import { takeScreenshot } from '../../../platform/browser/screenshot';
import { hasFailed } from '../../../platform/outbound/failure';
import type { HttpReply } from '../../../platform/outbound/http';
import { dayOf } from '../../../platform/time';
import { inspectFile, sha256Of } from '../../media/inspection';
import { asksForPassword } from '../signs';
import type { Target } from '../target';
import { addressesOf, type Reach, type Visit } from '../visit';
import { factsOf, skipped, textFile, type Finding } from './finding';

// What the site itself shows: its certificate, its page and its picture.

function dayIn(date: string): string | undefined {
  return Number.isNaN(Date.parse(date)) ? undefined : dayOf(new Date(date).toISOString());
}

export async function gatherCertificate(
  { outbound, settings }: Reach,
  { url, host }: Target,
): Promise<Finding> {
  const secure = addressesOf(url, settings).find(({ protocol }) => protocol === 'https:');
  if (!secure) return skipped('The URL uses plain http on a port of its own.');
  let socket;
  try {
    socket = await outbound.connectTls(host, Number(secure.port || 443), { verify: false });
  } catch (error) {
    if (hasFailed(error, 'refused')) return skipped('The site does not offer https.');
    throw error;
  }
  const presented = presentedOn(socket);
  socket.destroy();
  if (!presented) return skipped('The site presented no certificate.');
  const { leaf, chain } = presented;
  return {
    outcome: 'gathered',
    file: textFile('certificates.pem', chain.join('')),
    facts: factsOf({
      Names: leaf.subjectAltName?.replaceAll('DNS:', ''),
      // Node leaves it out for a certificate with an empty name.
      Issuer: (leaf.issuer as string | undefined)?.split('\n'),
      'Valid from': dayIn(leaf.validFrom),
      'Valid until': dayIn(leaf.validTo),
      Trust: trustIn(presented, settings.extraRoots)?.reason,
      'Serial number': leaf.serialNumber,
    }),
  };
}

function headOf({ url, address, status, headers }: HttpReply): string {
  const lines = Object.entries(headers).flatMap(([name, values]) =>
    values.map((value) => `${name}: ${value}`),
  );
  return [`GET ${url.href}`, `Answered by ${address} with status ${status}`, ...lines, '', ''].join(
    '\n',
  );
}

export function pageFinding({ url, replies, page, deadEnd }: Visit): Finding {
  const heads = Buffer.from(replies.map(headOf).join(''));
  return {
    outcome: 'gathered',
    file: textFile('page.txt', Buffer.concat([heads, page.body])),
    facts: factsOf({
      Title: markupOf(page).title,
      Status: String(page.status),
      'Password field': asksForPassword(page) ? 'Yes' : 'No',
      'Redirects to': page.url.href === url.href ? null : page.url.href,
      Address: page.address,
      Server: page.headers.server,
      'SHA-256 of the body': sha256Of(page.body),
    }),
    note: deadEnd ?? (page.isCut ? 'Only the first 2 MB were kept.' : undefined),
  };
}

export async function gatherScreenshot(
  { outbound, settings }: Reach,
  url: URL,
  signal: AbortSignal,
): Promise<Finding> {
  const program = await findChromium(settings);
  if (!program) {
    return skipped(
      settings.chromiumPath
        ? 'CHROMIUM_PATH does not name a program. Upload a screenshot instead.'
        : 'Chromium is not installed on the server. Upload a screenshot instead.',
    );
  }
  const { png, wasSandboxed, refused, isCut } = await takeScreenshot(program, url, {
    outbound,
    signal,
  });
  const notes = [
    !wasSandboxed &&
      "Chromium's sandbox cannot run on this server, so the page's scripts were off.",
    isCut && 'The page asked for more than it is allowed, so parts of it may be missing.',
  ];
  return {
    outcome: 'gathered',
    file: await inspectFile({ name: 'screenshot.png', bytes: png }, ['png']),
    facts: factsOf({ 'Requests refused': refused }),
    note: notes.filter(Boolean).join(' ') || undefined,
  };
}
