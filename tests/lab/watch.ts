import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { dnsRecordOf, RECORD_PREFIX } from '../../api/features/scope/proofs';
import { SETUP_LINK, spawnParapet } from '../harness/built-server';
import { startLab, type Lab } from './lab';
import { PHISHING_DOMAIN, startPhishingSite } from './phishing-site';
import { GREETINGS } from './plan';

function instructions(lab: Lab, setupLink: string) {
  return `The lab is up, and Parapet can reach nothing else.

1. Create the first admin, with the free sources turned on:
     ${setupLink}
   The lab plays the other sources too. Cert Spotter, once turned on, finds one more host.
   It plays no threat feed, so those fail: load them from files, under Admin > Checks.
2. Add the domain ${lab.domain} to scope. A scan starts by itself.
3. Verify the domain, so that its ports are scanned too. Paste the value of its TXT record
   here, and the lab publishes it. Or verify by email: mail lands in Parapet's outbox.
4. Under Intelligence > Typo Squatting, search for look-alikes, and request a takedown of ${PHISHING_DOMAIN}.

There are also two domains with wildcards, ${lab.wildcard.domain} and ${lab.shapedWildcard.domain}, and the
IP range ${lab.range}. Type "change" to open a port and remove a host before the next scan.

Ctrl-C stops everything, and deletes the data.
`;
}

async function publish(lab: Lab, token: string) {
  for (const domain of [lab.domain, lab.wildcard.domain, lab.shapedWildcard.domain]) {
    const { name, value } = dnsRecordOf(domain, token);
    await lab.dns.add(name, 'TXT', value);
  }
  return 'The record is published. Now ask Parapet to look for it.';
}

async function change(lab: Lab) {
  const { addresses, names, ports } = lab;
  await lab.openPort(addresses.mail, ports.spare, GREETINGS.ssh);
  await lab.dns.remove(names.onlyInCrtsh);
  return `Port ${ports.spare} is open on ${addresses.mail}, and ${names.onlyInCrtsh} is gone.`;
}

async function obey(lab: Lab, lines: AsyncIterable<string>) {
  let changed: Promise<string> | undefined;
  for await (const line of lines) {
    const [, token] = new RegExp(`${RECORD_PREFIX}([\\w-]+)`).exec(line) ?? [];
    if (token) console.log(await publish(lab, token));
    else if (line.trim() === 'change') console.log(await (changed ??= change(lab)));
    else if (line.trim())
      console.log(`Paste a value that starts with ${RECORD_PREFIX}, or type "change".`);
  }
}

async function watch(lab: Lab, interrupted: Promise<void>) {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'parapet-lab-data-'));
  const parapet = spawnParapet(['serve'], {
    ...lab.variables,
    DATA_DIR,
    PORT: process.env.PORT ?? '0',
  });
  try {
    const setupLink = await Promise.race([parapet.printed(SETUP_LINK), interrupted]);
    if (!setupLink) return;
    console.log(instructions(lab, setupLink));
    const ended = parapet.ended.then(({ code }) => {
      if (code !== 0) throw new Error(`Parapet stopped:\n${parapet.stderr}`);
    });
    // Without a terminal the input ends at once, and the lab goes on.
    const listening = obey(lab, createInterface({ input: process.stdin })).then(() => ended);
    await Promise.race([interrupted, ended, listening]);
  } finally {
    process.stdin.destroy();
    await parapet.stop();
    await rm(DATA_DIR, { recursive: true, force: true });
  }
}

const interrupted = new Promise<void>((resolve) => {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
});
let lab: Lab | undefined;
try {
  lab = await startLab();
  await startPhishingSite(lab);
  await watch(lab, interrupted);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await lab?.stop();
}
