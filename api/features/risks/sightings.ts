import { isDeepStrictEqual } from 'node:util';
import { sql, type Insertable } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { insertMany } from '../../platform/database/bulk';
import { isAnyOf, json } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { assetValue, hostOfAsset } from '../assets/hosts';
import { isWithheld, lockInventory, recordHosts, timeOf, type Origin } from '../assets/service';
import type { StoredAsset } from '../assets/tables';
import { weaknessOf } from '../attack-vectors/weaknesses';
import { BUILT_IN_RISK_TYPES } from '../risk-types/built-in';
import { builtInRiskTypes } from '../risk-types/queries';
import { levelOf, severityAt } from '../severities/severity';
import { newRisk, subjectOf } from './drafts';
import { veil } from './guards';
import { commitChanges, type Cause } from './ledger';
import { ACTIVE_STATUSES, applyDecision, applyNews, applySighting } from './lifecycle';
import { covers, fingerprintOf, type Coverage, type Observation } from './observation';
import type { RiskChange } from './rollups';
import type { StoredRisk } from './tables';

/** The source of a risk that a spreadsheet listed. It is history, and no witness that a risk is still there. */
export const SPREADSHEET = 'spreadsheet';

export const OUTCOMES = ['created', 'reopened', 'updated', 'unchanged'] as const;

export interface Sighting extends RiskChange {
  observation: Observation;
  fingerprint: string;
  outcome: (typeof OUTCOMES)[number];
}

/** A covered host, with the fingerprints of all that the same run found on it. */
export type HostResult = Coverage & { present: string[] };

/** What recording these observations would do. It writes nothing. */
export async function matchObservations(
  { db }: Scope,
  origin: Origin,
  observations: readonly Observation[],
): Promise<Sighting[]> {
  const distinct = new Map(
    observations.map((observation) => [fingerprintOf(observation), observation]),
  );
  const stored = await db
    .selectFrom('risks')
    .selectAll()
    .where('company_uuid', '=', origin.companyUuid)
    .where(isAnyOf('fingerprint', [...distinct.keys()]))
    .execute();
  const known = new Map(stored.map((risk) => [risk.fingerprint, risk]));
  return [...distinct].map(([fingerprint, observation]): Sighting => {
    const before = known.get(fingerprint);
    if (!before) return { observation, fingerprint, outcome: 'created' };
    const seenAt = timeOf(observation.seenAt, origin);
    const current = applyNews(before, observation, seenAt > before.last_seen_at);
    const weakness = before.weakness ?? weaknessOf(observation);
    // A plugin takes over from a scanner, as its watcher too. What a person or a file brought stays theirs.
    const foundBy = before.found_by ? (observation.foundBy ?? before.found_by) : '';
    const after = applySighting({ ...current, weakness, found_by: foundBy }, origin.source, seenAt);
    const change = { observation, fingerprint, before, after };
    if (after.status !== before.status) return { ...change, outcome: 'reopened' };
    return { ...change, outcome: isDeepStrictEqual(before, after) ? 'unchanged' : 'updated' };
  });
}

/** Turns what a tool saw into risks: new ones are added, known ones are seen again. */
export async function recordObservations(
  scope: Scope,
  origin: Origin,
  observations: readonly Observation[],
  cause: Cause,
): Promise<Sighting[]> {
  // A look-alike is someone else's, so it is no asset.
  const hosts = observations
    .filter(({ kind }) => kind !== 'Company Domain')
    .map(({ host, port, seenAt }) => ({
      host,
      ports: port ? [port] : [],
      seenAt,
    }));
  return recordSightings(
    scope,
    origin,
    observations,
    await recordHosts(scope, origin, hosts),
    cause,
  );
}

/** The same, for observations whose assets are stored already. `assets` has them by value. */
export async function recordSightings(
  scope: Scope,
  origin: Origin,
  observations: readonly Observation[],
  assets: ReadonlyMap<string, StoredAsset>,
  cause: Cause,
): Promise<Sighting[]> {
  const { companyUuid } = origin;
  const riskTypeUuid = await builtInRiskTypes(scope);
  const matched = await matchObservations(scope, origin, observations);
  const sightings = matched.map(({ after, ...sighting }) => {
    const { observation, fingerprint } = sighting;
    const asset = assets.get(assetValue(observation.host, observation.port));
    if (after) return { ...sighting, after, veiled: null };
    const risk = newRisk({
      ...subjectOf(asset, asset && assets.get(hostOfAsset(asset))),
      // A look-alike, an email address or a term is no asset.
      subject: asset?.value ?? observation.host,
      review: isWithheld(asset) ? 'out_of_scope' : observation.needsReview ? 'pending' : 'approved',
      person_uuid: observation.person?.uuid,
      exploited: observation.exploited,
      company_uuid: companyUuid,
      fingerprint,
      kind: observation.kind ?? 'Vulnerability',
      name: observation.name,
      risk_type_uuid: riskTypeUuid(observation.riskType),
      check_type: observation.checkType ?? 'Vulnerability Check',
      check_name: observation.checkName,
      sources: [origin.source],
      found_by: observation.foundBy ?? origin.foundBy,
      cves: observation.cves,
      confirmed_cves: observation.confirmedCves,
      weakness: weaknessOf(observation),
      severity: levelOf(observation.severity),
      first_seen_at: timeOf(observation.seenAt, origin),
    });
    if (!observation.person?.isGuarded) return { ...sighting, after: risk, veiled: null };
    const guarded = veil(risk, BUILT_IN_RISK_TYPES[observation.riskType].name);
    return { ...sighting, after: guarded.risk, veiled: guarded.veiled };
  });
  await commitChanges(scope, companyUuid, sightings, cause);

  const detailsOf = ({
    after,
    observation,
    veiled,
  }: (typeof sightings)[number]): Insertable<Tables['risk_details']> => ({
    risk_uuid: after.uuid,
    company_uuid: companyUuid,
    write_up: observation.writeUp,
    evidence: observation.evidence,
    veiled,
  });
  await insertMany(
    scope.db,
    'risk_details',
    sightings.filter(({ before }) => !before).map(detailsOf),
  );
  // A risk must show the evidence that reopened it, worsened it or gave it a new CVE, and where that was.
  const renewed = sightings.filter(
    ({ before, after, outcome }) =>
      outcome === 'reopened' ||
      (before &&
        (before.cves !== after.cves || before.observed_severity !== after.observed_severity)),
  );
  if (renewed.length > 0) {
    await scope.journal?.noteDetails(
      scope,
      renewed.map(({ after }) => after),
    );
    await sql`update risk_details set evidence = seen.evidence,
        write_up = jsonb_set(risk_details.write_up, '{affected_areas}', seen.write_up -> 'affected_areas')
      from jsonb_populate_recordset(null::risk_details, ${json(renewed.map(detailsOf))}) as seen
      where risk_details.risk_uuid = seen.risk_uuid`.execute(scope.db);
  }
  return sightings;
}

/**
 * The active risks that this run proves absent: only this tool reported them, the run covered
 * their host, port and check, and nothing has seen them since. It writes nothing.
 */
export async function findAbsent(
  { db }: Scope,
  origin: Origin,
  results: readonly HostResult[],
): Promise<{ risk: StoredRisk; scannedAt: string }[]> {
  const byHost = new Map(
    results.map((result) => [result.host, { ...result, present: new Set(result.present) }]),
  );
  const candidates = await db
    .selectFrom('risks')
    .innerJoin('assets as host', 'host.uuid', 'risks.host_uuid')
    .leftJoin('assets as port', 'port.uuid', 'risks.port_uuid')
    .selectAll('risks')
    .select(['host.value as host', 'port.port', 'port.protocol'])
    .where('host.company_uuid', '=', origin.companyUuid)
    .where(isAnyOf('host.value', [...byHost.keys()]))
    .where(isAnyOf('risks.status', ACTIVE_STATUSES))
    .where(sql<boolean>`array_remove(risks.sources, ${SPREADSHEET}) = ${[origin.source]}`)
    .execute();
  return candidates.flatMap(({ host, port: number, protocol, ...risk }) => {
    const result = byHost.get(host);
    if (!result || result.present.has(risk.fingerprint)) return [];
    const scannedAt = timeOf(result.scannedAt, origin);
    const port = number !== null && protocol !== null ? { number, protocol } : null;
    const isLater = scannedAt > risk.last_seen_at && scannedAt > (risk.reopened_at ?? '');
    const isReported = result.severities?.includes(severityAt(risk.observed_severity)) ?? true;
    return isLater && isReported && covers(result, port, risk.check_name)
      ? [{ risk, scannedAt }]
      : [];
  });
}

/** Resolves what `findAbsent` finds, keeping `proof` (what ran) as each one's resolution. */
export async function resolveAbsent(
  scope: Scope,
  origin: Origin,
  results: readonly HostResult[],
  cause: Cause & { proof: string },
): Promise<number> {
  await lockInventory(scope, origin.companyUuid);
  const absent = await findAbsent(scope, origin, results);
  const changes = absent.map(({ risk, scannedAt }) => {
    const resolvedComment = `Absent from ${cause.proof}, which covered ${risk.subject} at ${scannedAt}.`;
    return {
      before: risk,
      after: applyDecision(risk, { status: 'resolved', resolvedComment }, scannedAt),
    };
  });
  await commitChanges(scope, origin.companyUuid, changes, cause);
  return changes.length;
}
