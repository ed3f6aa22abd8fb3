import { sql } from 'kysely';
import { pastGuards, type Scope } from '../../platform/access/scope';
import { lockInventory, type Origin } from '../assets/service';
import type { Cause } from '../risks/ledger';
import { fingerprintOf, type Observation } from '../risks/observation';
import { matchObservations, recordSightings, type Sighting } from '../risks/sightings';
import { draftCredentials } from './credential-drafts';
import type { Draft } from './drafts';
import type { Finding } from './findings';
import { interestsIn } from './interests';
import { draftResults } from './result-drafts';
import { saveCredentials, saveResults, storedCredentials, storedResults } from './storage';
import type { ReportedResult, StoredCredential } from './tables';

/** As many as make one short transaction. */
export const FINDINGS_A_STEP = 500;

export interface LeakOrigin extends Origin {
  /** The name that readers are shown. */
  provider: string;
}

/** How one kind of row is kept. */
interface Shelf<Row> {
  load(scope: Scope, riskUuids: readonly string[]): Promise<ReadonlyMap<string, Row>>;
  save(scope: Scope, rows: readonly Row[]): Promise<void>;
  countSecrets(row: Row): number;
}

const CREDENTIALS: Shelf<StoredCredential> = {
  load: storedCredentials,
  save: saveCredentials,
  countSecrets: ({ passwords, hashes }) => passwords.length + hashes.length,
};
const RESULTS: Shelf<ReportedResult> = {
  load: storedResults,
  save: saveResults,
  countSecrets: ({ logins }) => logins.length,
};

interface Plan {
  observations: Observation[];
  /** Stores the rows, once their risks exist. It takes the risks' uuids by fingerprint. */
  save(riskUuids: ReadonlyMap<string, string | undefined>): Promise<void>;
}

async function planOf<Row>(
  scope: Scope,
  origin: Origin,
  shelf: Shelf<Row>,
  drafts: readonly Draft<Row>[],
): Promise<Plan> {
  const matched = await matchObservations(
    scope,
    origin,
    drafts.map(({ observation }) => observation),
  );
  const known = new Map(matched.map(({ fingerprint, before }) => [fingerprint, before]));
  const stored = await shelf.load(
    scope,
    matched.flatMap(({ before }) => before?.uuid ?? []),
  );
  // A leak stays in a provider's data for good, so only a new secret may reopen its risk.
  const observationOf = (draft: Draft<Row>): Observation => {
    const risk = known.get(fingerprintOf(draft.observation));
    const row = risk && stored.get(risk.uuid);
    if (!risk?.resolved_at || !row) return draft.observation;
    const isNews = shelf.countSecrets(draft.merge(risk.uuid, row)) > shelf.countSecrets(row);
    return isNews ? draft.observation : { ...draft.observation, seenAt: risk.last_seen_at };
  };
  return {
    observations: drafts.map(observationOf),
    save: (riskUuids) =>
      shelf.save(
        scope,
        drafts.flatMap((draft) => {
          const uuid = riskUuids.get(fingerprintOf(draft.observation));
          return uuid ? [draft.merge(uuid, stored.get(uuid))] : [];
        }),
      ),
  };
}

async function plansOf(
  scope: Scope,
  origin: LeakOrigin,
  findings: readonly Finding[],
): Promise<Plan[]> {
  await lockInventory(scope, origin.companyUuid);
  const interests = await interestsIn(scope, origin.companyUuid, findings);
  const credentials = findings.filter((finding) => finding.type === 'credential');
  const results = findings.filter((finding) => finding.type !== 'credential');
  const credentialDrafts = await draftCredentials(scope, origin, credentials, interests);
  return [
    await planOf(scope, origin, CREDENTIALS, credentialDrafts),
    await planOf(scope, origin, RESULTS, draftResults(scope, origin, results, interests)),
  ];
}

/**
 * Makes risks of the findings that concern the company's verified domains, people and terms, and
 * drops the rest. What it returns includes guarded risks, so is not for a reply.
 */
export function recordLeaks(
  caller: Scope,
  origin: LeakOrigin,
  findings: readonly Finding[],
  cause: Cause,
): Promise<Sighting[]> {
  return pastGuards(caller, async (scope) => {
    const plans = await plansOf(scope, origin, findings);
    const observations = plans.flatMap((plan) => plan.observations);
    const sightings = await recordSightings(scope, origin, observations, new Map(), cause);
    const uuids = new Map(sightings.map(({ fingerprint, after }) => [fingerprint, after?.uuid]));
    for (const plan of plans) await plan.save(uuids);
    return sightings;
  });
}

/** What `recordLeaks` would do. It leaves nothing behind. */
export function previewLeaks(
  caller: Scope,
  origin: LeakOrigin,
  findings: readonly Finding[],
): Promise<Sighting[]> {
  return pastGuards(caller, async (scope) => {
    // Claiming an address can add a person.
    await sql`savepoint preview`.execute(scope.db);
    const plans = await plansOf(scope, origin, findings);
    await sql`rollback to savepoint preview`.execute(scope.db);
    return matchObservations(
      scope,
      origin,
      plans.flatMap((plan) => plan.observations),
    );
  });
}
