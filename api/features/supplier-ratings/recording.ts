import type { Scope } from '../../platform/access/scope';
import { json } from '../../platform/database/database';
import { now } from '../../platform/time';
import { endCheck } from '../checks/controls';
import { intelOn, reputationOf } from './intel';
import {
  announceIncidents,
  followersOf,
  isIncident,
  lockAssessment,
  recordFindings,
  rescoreSupplier,
} from './ledger';
import type { Reading } from './reading';
import { afterReading, type Site } from './site';
import type { StoredAssessment, StoredFinding } from './tables';

export interface Success {
  reading: Reading;
  /** Undefined when its site could not be read, and what was known stays. */
  site: Site | undefined;
}

async function matchIntel(scope: Scope, assessment: StoredAssessment, at: string): Promise<void> {
  const { uuid, installations } = assessment;
  // A version that is hidden now proves no fix.
  const isHidden = ({ subject, product }: StoredFinding): boolean =>
    installations.some(
      (one) => one.host === subject && one.product.name === product && !one.version,
    );
  const isGone = (finding: StoredFinding): boolean =>
    isIncident(finding) || (finding.origin === 'software' && !isHidden(finding));
  const published = await recordFindings(scope, uuid, await intelOn(scope, assessment), isGone, at);
  if (assessment.matched_at) await announceIncidents(scope, uuid, published);
  const reputation = await reputationOf(scope, assessment);
  await scope.db
    .updateTable('supplier_assessments')
    .set({ matched_at: at, reputation: reputation && json(reputation) })
    .where('uuid', '=', uuid)
    .execute();
  await rescoreSupplier(scope, assessment, at);
}

/** After a feed has changed, or a follower has given the supplier another name. */
export async function refreshIntel(scope: Scope, uuid: string): Promise<void> {
  const assessment = await lockAssessment(scope, uuid);
  if (assessment) await matchIntel(scope, assessment, now());
}

function learnt(
  before: StoredAssessment,
  { reading, site }: Success,
  at: string,
): StoredAssessment {
  const hosts = new Set([...reading.hosts, ...before.installations.map(({ host }) => host)]);
  return {
    ...before,
    ...(site && afterReading(before, site)),
    registrar: reading.registration?.registrar ?? before.registrar,
    registered_at: reading.registration?.registered_at ?? before.registered_at,
    installations: [...hosts].flatMap((host) =>
      reading.installationsOn(
        host,
        before.installations.filter((one) => one.host === host),
      ),
    ),
    hosts: reading.hosts,
    gaps: reading.gaps,
    assessed_at: at,
    error: null,
  };
}

/** Stores an assessment's outcome: what it showed, or why it failed. A failure keeps the last score. */
export async function recordAssessment(
  scope: Scope,
  uuid: string,
  outcome: Success | string,
  at = now(),
): Promise<void> {
  const before = await lockAssessment(scope, uuid);
  if (!before) return;
  const after =
    typeof outcome === 'string' ? { ...before, error: outcome } : learnt(before, outcome, at);
  if (typeof outcome !== 'string') {
    const { reading } = outcome;
    await recordFindings(
      scope,
      uuid,
      reading.findings,
      (finding) => finding.origin === 'check' && reading.disproves(finding),
      at,
    );
  }
  const { logo, registrar, registered_at, hosts, assessed_at, error } = after;
  await scope.db
    .updateTable('supplier_assessments')
    .set({
      ...{ logo, registrar, registered_at, hosts, assessed_at, error },
      claims: json(after.claims),
      installations: json(after.installations),
      gaps: json(after.gaps),
      attempted_at: at,
      requested_at: null,
    })
    .where('uuid', '=', uuid)
    .execute();
  await matchIntel(scope, after, at);
  for (const { company_uuid: companyUuid, name } of await followersOf(scope, uuid)) {
    await endCheck(
      scope,
      companyUuid,
      'supplier_rating',
      { outcome: error ? 'partial' : 'complete', note: error && `${name}: ${error}` },
      at,
    );
  }
}
