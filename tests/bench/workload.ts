import { chunksOf } from '../../api/platform/chunks';
import { seededRandom } from '../contract/support/random';
import { daysAgo, nucleiFile } from '../contract/support/scan-files';
import type { Client } from '../harness/client';

export const NAMES = 500;
export const SEARCH = 'billing';
export const SEARCH_MATCHES = 200;

const RISKS_A_HOST = 20;
const READ_RISKS = 200;
const COMMENTS = 40;
const BULK = 1000;

const SEVERITY_SHARES = { critical: 0.04, high: 0.16, medium: 0.3, low: 0.25, info: 0.25 };
const STATUS_SHARES = {
  open: 0.55,
  investigating: 0.1,
  mitigating: 0.07,
  resolved: 0.21,
  ignored: 0.07,
};
const ASSIGNED_SHARE = 0.15;

const PRODUCTS = ['Web Server', 'Mail Relay', 'VPN Gateway', 'Wiki', 'Build Server', 'Proxy'];
const FLAWS = ['Path Traversal', 'Default Login', 'Open Redirect', 'Exposed Backup', 'Old TLS'];
const ROLES = ['www', 'api', 'shop', 'mail', 'vpn', 'docs', 'staging'];

function byShare(shares: Record<string, number>, fraction: number) {
  let left = fraction;
  const entries = Object.entries(shares);
  return (entries.find(([, share]) => (left -= share) < 0) ?? entries[0])[0];
}

export function scanOf(size: number, matches = SEARCH_MATCHES) {
  const random = seededRandom('names');
  const problems = Array.from({ length: NAMES }, (_, index) => ({
    name: `${random.pick(PRODUCTS)} ${index} ${random.pick(FLAWS)}`,
    severity: byShare(SEVERITY_SHARES, random.fraction()),
    cve: index % 3 === 0 ? `CVE-2024-${10_000 + index}` : undefined,
  }));
  // The hosts that the search finds are spread evenly through the file.
  const searchedEvery = size / matches;
  const findings = Array.from({ length: size }, (_, index) => {
    const host = Math.floor(index / RISKS_A_HOST);
    const role = host % searchedEvery === 0 ? SEARCH : ROLES[host % ROLES.length];
    return {
      ...problems[index % NAMES],
      host: `${role}-${host}.bench.example`,
      at: daysAgo(1 + (host % 90)),
    };
  });
  return nucleiFile(findings);
}

async function succeed(request: ReturnType<Client['get']>) {
  const reply = await request;
  if (reply.status >= 300) throw new Error(`Seeding failed with ${reply.status}: ${reply.text}`);
  return reply.body;
}

async function allRiskUuids(client: Client) {
  const uuids: string[] = [];
  for (let cursor = ''; cursor !== null;) {
    const page = await succeed(client.get(`/v1/risks?sort_by=name&limit=${BULK}&cursor=${cursor}`));
    uuids.push(...page.data.map((risk) => risk.uuid));
    cursor = page.meta.next_cursor;
  }
  return uuids;
}

async function triage(client: Client, assignees: string[]) {
  const random = seededRandom('triage');
  const uuids = await allRiskUuids(client);
  const edit = async (chosen: string[], change: object) => {
    for (const chunk of chunksOf(chosen, BULK)) {
      await succeed(client.put('/v1/risks', { uuids: chunk, ...change }));
    }
  };
  const statuses = uuids.map(() => byShare(STATUS_SHARES, random.fraction()));
  for (const status of Object.keys(STATUS_SHARES).slice(1)) {
    await edit(
      uuids.filter((_, index) => statuses[index] === status),
      { status },
    );
  }
  for (const assignee of assignees) {
    await edit(
      uuids.filter(() => random.fraction() < ASSIGNED_SHARE / assignees.length),
      { assigned_uuid: assignee },
    );
  }
  // One person reads and comments at their own pace, however many risks there are.
  const read = uuids.filter((_, index) => index % (uuids.length / READ_RISKS) === 0);
  await succeed(client.put('/v1/risks/read', { uuids: read, read: true }));
  for (const uuid of read.slice(0, COMMENTS)) {
    await succeed(client.post(`/v1/risks/${uuid}/comments`, { comment: 'Looking into this.' }));
  }
}

/** Fills the caller's empty company through /v1, and returns the risks imported a second. */
export async function loadRisks(
  client: Client,
  size: number,
  assignees: string[],
  matches?: number,
) {
  const file = scanOf(size, matches);
  const started = performance.now();
  const scan = await client.importFile(file);
  const seconds = (performance.now() - started) / 1000;
  if (scan.created !== size) throw new Error(`The import made ${scan.created} of ${size} risks.`);
  await triage(client, assignees);
  return size / seconds;
}
