import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { now } from '../../platform/time';
import { assetValue, hostOfAsset } from '../assets/hosts';
import { assetsByValue, lockInventory } from '../assets/service';
import type { StoredAsset } from '../assets/tables';
import { commitChanges } from '../risks/ledger';
import { applyDecision, isActive } from '../risks/lifecycle';
import { fingerprintOf, type Evidence, type Observation } from '../risks/observation';
import { recordSightings, type Sighting } from '../risks/sightings';
import { isScannersKey, SCANNERS, watchKeyOf } from './catalogue';
import type { Assignment } from './eligibility';
import { recordPorts } from './record-ports';
import type { ScanOutcome } from './scan-asset';
import type { ScannerKey } from './tables';
import { proofOf } from './tools/tool';
import { markRisk, watchedRisks } from './watched-risks';

export type Tally = Record<'findings' | 'raised' | 'resolved', number>;

export interface Timing {
  startedAt: string;
  /** Set for a retest. */
  riskUuid?: string;
}

const UNSETTLED = 'What came back settles it neither way.';

/**
 * Raises or renews what was found. A risk that a built-in check watches stays that check's to
 * resolve, and is not reopened against its proof: two tools that disagree would never stop.
 */
async function recordPresent(
  scope: Scope,
  scanner: ScannerKey,
  asset: StoredAsset,
  observations: readonly Observation[],
  seenAt: string,
): Promise<Sighting[]> {
  if (observations.length === 0) return [];
  const companyUuid = asset.company_uuid;
  const stored = await scope.db
    .selectFrom('risks')
    .innerJoin('risk_details', 'risk_uuid', 'risks.uuid')
    .select(['fingerprint', 'check_key', 'last_check'])
    .where('risks.company_uuid', '=', companyUuid)
    .where(isAnyOf('fingerprint', observations.map(fingerprintOf)))
    .execute();
  const builtIn = new Map(
    stored
      .filter(({ check_key: key }) => key && !isScannersKey(key))
      .map((risk) => [risk.fingerprint, risk.last_check?.verdict]),
  );
  const accepted = observations
    .filter((observation) => builtIn.get(fingerprintOf(observation)) !== 'absent')
    .map((observation) => ({ ...observation, seenAt }));

  const places = accepted.map(({ host, port }) => assetValue(host, port));
  const assets = await assetsByValue(scope, companyUuid, [hostOfAsset(asset), ...places]);
  // A site's risk has the identity that an import would give it, by name and port, but is the site's.
  if (asset.type === 'web_application') for (const place of places) assets.set(place, asset);
  const foundBy = `check:${SCANNERS[scanner].check}` as const;
  const origin = { companyUuid, source: scanner, seenAt, foundBy };
  const sightings = await recordSightings(scope, origin, accepted, assets, {
    action: 'risk.checked',
  });
  const lastCheck = { checked_at: seenAt, verdict: 'present', note: null } as const;
  for (const { after, fingerprint, observation } of sightings)
    if (after && !builtIn.has(fingerprint))
      await markRisk(scope, watchKeyOf(scanner, observation.checkName), after.uuid, lastCheck);
  return sightings;
}

/** A site that the built-in checks have proved gone cannot be scanned again, and has no risks. */
function proofOfClosure({
  type,
  value,
  standing,
  is_absent: isAbsent,
}: StoredAsset): Evidence | undefined {
  const isClosed = type === 'web_application' && isAbsent && standing === 'gone';
  return isClosed ? proofOf(`${value} no longer answers.`) : undefined;
}

/** Stores what a scan of one asset came to. One that did not complete only marks risks as not checked. */
export async function recordOutcome(
  scope: Scope,
  { companyUuid, scanner, assetUuid }: Assignment,
  outcome: ScanOutcome,
  { startedAt, riskUuid }: Timing,
  at = now(),
): Promise<Tally> {
  await lockInventory(scope, companyUuid);
  const asset = await scope.db
    .selectFrom('assets')
    .selectAll()
    .where('uuid', '=', assetUuid)
    .executeTakeFirstOrThrow();
  const result = outcome.status === 'complete' ? outcome.result : undefined;
  if (result && asset.type === 'ip_address')
    await recordPorts(scope, { companyUuid, scanUuid: null, at }, scanner, asset, result);
  const sightings = await recordPresent(
    scope,
    scanner,
    asset,
    result?.observations ?? [],
    startedAt,
  );

  // What was seen or reopened since the scan began, by it or by anyone, is newer than its proof.
  const unseen = (await watchedRisks(scope, scanner, asset, riskUuid))
    .map(({ risk, checkName }) => ({
      risk,
      checkName,
      proof: result?.absent.get(risk.fingerprint) ?? proofOfClosure(asset),
    }))
    .filter(({ risk }) => risk.last_seen_at < startedAt && (risk.reopened_at ?? '') < startedAt);
  const fixed = unseen
    .filter(({ risk, proof }) => proof && isActive(risk.status))
    .map(({ risk, proof }) => ({
      before: risk,
      after: applyDecision(risk, { status: 'resolved', resolvedComment: proof?.module_output }, at),
    }));
  if (fixed.length > 0)
    await commitChanges(scope, companyUuid, fixed, { action: 'risk.proved_fixed' });
  const note = outcome.status === 'complete' ? UNSETTLED : outcome.note;
  for (const { risk, checkName, proof } of unseen) {
    const lastCheck = proof
      ? ({ checked_at: at, verdict: 'absent', note: null } as const)
      : ({ checked_at: at, verdict: 'could_not_check', note } as const);
    await markRisk(
      scope,
      watchKeyOf(scanner, checkName),
      risk.uuid,
      lastCheck,
      risk.status === 'ignored' ? undefined : proof,
    );
  }
  return {
    findings: sightings.length,
    raised: sightings.filter(({ outcome: kind }) => kind === 'created' || kind === 'reopened')
      .length,
    resolved: fixed.length,
  };
}
