import { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { chunksOf } from '../../platform/chunks';
import type { Secrets } from '../../platform/secrets';
import type { Origin } from '../assets/service';
import { hasFreeLicence } from '../checks/controls';
import { BUILT_IN_RISK_TYPES } from '../risk-types/built-in';
import type { Cause } from '../risks/ledger';
import type { Sighting } from '../risks/sightings';
import type { Finding } from './findings';
import { FINDINGS_A_STEP, previewLeaks, recordLeaks } from './record';

const PROVIDER = 'Imported file';

/** A share of an export. It waits in the database, so it is sealed whole. */
export interface LeakStep {
  sealedLeaks: string;
}

// What opens is what `leakSteps` sealed, so its items need no checking.
const findingList = z.array(z.custom<Finding>());

export function leakSteps(
  secrets: Secrets,
  companyUuid: string,
  findings: readonly Finding[],
): LeakStep[] {
  return [...chunksOf(findings, FINDINGS_A_STEP)].map((chunk) => ({
    sealedLeaks: secrets.seal(JSON.stringify(chunk), companyUuid),
  }));
}

function findingsIn({ secrets }: Scope, { companyUuid }: Origin, step: LeakStep): Finding[] {
  return findingList.parse(JSON.parse(secrets.open(step.sealedLeaks, companyUuid)));
}

export function applyLeakStep(
  scope: Scope,
  origin: Origin,
  step: LeakStep,
  cause: Cause,
): Promise<Sighting[]> {
  return recordLeaks(
    scope,
    { ...origin, provider: PROVIDER },
    findingsIn(scope, origin, step),
    cause,
  );
}

/** A preview is stored, and others can read it, so it names a guarded or locked risk only by its type. */
export async function previewLeakStep(
  scope: Scope,
  origin: Origin,
  step: LeakStep,
): Promise<Pick<Sighting, 'observation' | 'outcome'>[]> {
  const findings = findingsIn(scope, origin, step);
  const sightings = await previewLeaks(scope, { ...origin, provider: PROVIDER }, findings);
  const isLocked = await hasFreeLicence(scope, origin.companyUuid);
  return sightings.map(({ observation, outcome, before }) => {
    const isGuarded = before ? before.guard === 'on' : observation.person?.isGuarded;
    const { name } = BUILT_IN_RISK_TYPES[observation.riskType];
    return {
      outcome,
      observation: isGuarded || isLocked ? { ...observation, name, host: '' } : observation,
    };
  });
}
