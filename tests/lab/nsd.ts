import { Resolver } from 'node:dns/promises';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { findProgram, startProgram } from './programs';

/** The data is as a zone file spells it, so a name in it ends with a dot. */
export type DnsRecord = [name: string, type: string, data: string];

export const isUnder = (name: string, parent: string) =>
  name === parent || name.endsWith(`.${parent}`);

/** Each name that has name servers is a zone. The root zone holds the rest, and denies all else. */
function zoneFiles(records: DnsRecord[]) {
  const apexes = records
    .filter(([, type]) => type === 'NS')
    .map(([name]) => name)
    .sort((left, right) => right.length - left.length);
  const lines = new Map(
    ['', ...apexes].map((apex) => [apex, [`${apex}. 0 SOA lab.test. lab.test. 1 60 60 60 0`]]),
  );
  for (const [name, type, data] of records) {
    // A DS record belongs to the zone above.
    const apex = apexes.find((one) => isUnder(name, one) && (type !== 'DS' || one !== name)) ?? '';
    lines.get(apex).push(`${name}. 0 ${type} ${data}`);
  }
  return [...lines].map(([apex, zone]) => ({ apex, text: `${zone.join('\n')}\n` }));
}

/** Anyone may copy the zones in `transferable`. Without `hasRoot`, it refuses names of other zones. */
export async function startNsd(
  parent: string,
  address: string,
  port: number,
  records: DnsRecord[],
  { transferable = [] as string[], hasRoot = true } = {},
) {
  const folder = await mkdtemp(join(parent, 'nsd-'));
  const zones = zoneFiles(records).filter(({ apex }) => apex || hasRoot);
  const clauseOf = (apex: string) =>
    `zone:\n  name: "${apex}."\n  zonefile: "${apex}.zone"\n` +
    (transferable.includes(apex) ? '  provide-xfr: 0.0.0.0/0 NOKEY\n' : '');
  for (const { apex, text } of zones) await writeFile(join(folder, `${apex}.zone`), text);
  await writeFile(
    join(folder, 'nsd.conf'),
    `server:
  ip-address: ${address}@${port}
  username: ""
  zonesdir: "${folder}"
  database: ""
  pidfile: ""
  xfrdfile: ""
  xfrdir: "${folder}"
  zonelistfile: "${folder}/zone.list"
  rrl-ratelimit: 0
  rrl-whitelist-ratelimit: 0
  rrl-size: 1000
  xfrd-tcp-max: 1
  xfrd-tcp-pipeline: 1
remote-control:
  control-enable: no
${zones.map(({ apex }) => clauseOf(apex)).join('')}`,
  );

  const resolver = new Resolver({ timeout: 1000, tries: 1 });
  resolver.setServers([`${address}:${port}`]);
  const servesEveryZone = async () => {
    const asked = zones.map(({ apex }) => resolver.resolveSoa(`${apex}.`));
    const outcomes = await Promise.allSettled(asked);
    const broken = outcomes.findIndex((outcome) => outcome.reason?.code === 'ESERVFAIL');
    return broken >= 0 ? zones[broken] : outcomes.every(({ status }) => status === 'fulfilled');
  };
  const args = ['-d', '-c', join(folder, 'nsd.conf')];
  let state;
  const stop = await startProgram(findProgram('nsd'), args, async () =>
    Boolean((state = await servesEveryZone())),
  );
  if (state === true) return { address, port, stop };
  await stop();
  throw new Error(`nsd refused this zone:\n${state.text}`);
}
