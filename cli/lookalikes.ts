import { domainToUnicode } from 'node:url';
import { lineageOf } from '../api/features/assets/hosts';
import { candidatesOf } from '../api/features/brand/candidates/candidates';
import { findRegistered, heldByOthers, type Registered } from '../api/features/brand/registration';
import { readDomain, registrableDomainOf } from '../api/features/scope/domain-input';
import { hasFailed } from '../api/platform/outbound/failure';
import { openOutbound } from '../api/platform/outbound/outbound';
import { readSettings } from '../api/platform/settings/settings';
import { listed, printable } from './terminal';

const EXIT_NO_DNS = 1;
const EXIT_NO_DOMAIN = 2;

function describe({ domain, kind, addresses, mailServers }: Registered): string[] {
  const shown = domainToUnicode(domain);
  return [
    `${domain}${shown === domain ? '' : ` (${shown})`}  ${kind.replace('_', ' ')}`,
    ...(addresses.length > 0 ? [`  addresses: ${addresses.join(', ')}`] : []),
    ...(mailServers.length > 0 ? [`  mail: ${mailServers.join(', ')}`] : []),
  ];
}

function readable(
  domain: string,
  candidates: number,
  registered: Registered[],
  unknown: string[],
): string {
  const lines = [
    `${domain}. Candidates: ${candidates}. Registered: ${registered.length}. Unknown: ${unknown.length}.`,
    ...(registered.length > 0 ? ['', ...registered.flatMap(describe)] : []),
    ...(unknown.length > 0 ? ['', 'DNS failed for', ...listed(unknown)] : []),
  ];
  return lines.map(printable).join('\n');
}

/** Finds the registered look-alikes of a domain, by DNS alone. Progress goes to stderr. */
export async function lookalikes(
  text: string,
  options: { json: boolean; list: boolean },
): Promise<number> {
  const reading = readDomain(text);
  if ('refusal' in reading) {
    console.error(printable(reading.refusal));
    return EXIT_NO_DOMAIN;
  }
  const domain = registrableDomainOf(reading.value) ?? reading.value;
  const candidates = candidatesOf(domain);
  if (options.list) {
    const names = candidates.map((candidate) => candidate.domain);
    console.log(options.json ? JSON.stringify(names) : names.join('\n'));
    return 0;
  }

  const { stderr } = process;
  const show = (line: string): void =>
    void (!options.json && stderr.isTTY && stderr.write(`\r\x1b[K${line}`));
  const settings = readSettings(process.env);
  const outbound = openOutbound(settings);
  let found;
  let exitCode = 0;
  try {
    found = await findRegistered(candidates, outbound, (done) =>
      show(`${done} of ${candidates.length} names looked up`),
    ).finally(() => show(''));
  } catch (error) {
    if (!hasFailed(error)) throw error;
    console.error(error.message);
    found = { registered: [], unknown: candidates.map((candidate) => candidate.domain) };
    exitCode = EXIT_NO_DNS;
  }

  // Those that can do the most harm come first.
  const weightOf = ({ mailServers, addresses }: Registered): number =>
    2 * Math.sign(mailServers.length) + Math.sign(addresses.length);
  const isOwnName = (name: string): boolean => lineageOf(name).includes(domain);
  const owner = { outbound, dnsPort: settings.dnsPort, isOwnName };
  const registered = (await heldByOthers(found.registered, owner)).sort(
    (left, right) => weightOf(right) - weightOf(left),
  );
  const report = {
    candidates: candidates.length,
    registered: registered.map(({ domain: name, kind, addresses, mailServers }) => ({
      domain: name,
      kind,
      addresses,
      mx: mailServers,
    })),
    unknown: found.unknown.length,
    unknown_domains: found.unknown,
  };
  console.log(
    options.json
      ? JSON.stringify(report, null, 2)
      : readable(domain, candidates.length, registered, found.unknown),
  );
  return exitCode;
}
