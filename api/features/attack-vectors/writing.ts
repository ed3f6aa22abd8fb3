import { randomUUID } from 'node:crypto';
import { requireStaff } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { insertMany, updateMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import { ApiError, invalid } from '../../platform/errors';
import { now } from '../../platform/time';
import { lockInventory } from '../assets/service';
import { levelOf } from '../severities/severity';
import { getVector } from './queries';
import { announce, brokenStepOf, CHANGEABLE, liveAmong, withRiskUuids } from './review';
import type { VectorFields } from './schemas';
import type { StoredVector } from './tables';

const STAFF_ONLY = "Only the provider's staff write attack vectors.";

type Written = Omit<StoredVector, 'uuid' | 'opened_at' | 'closed_at'>;

async function written(scope: Scope, companyUuid: string, fields: VectorFields): Promise<Written> {
  await lockInventory(scope, companyUuid);
  const steps = fields.steps.map(
    ({ title, detail = '', techniques = [], risk_uuids: given = [] }) => {
      const uuids = [...new Set(given)];
      return {
        title,
        detail,
        techniques: [...new Set(techniques)],
        risk_uuids: uuids,
        risk_count: uuids.length,
        asset_uuid: null,
      };
    },
  );
  const linked = steps.flatMap((step) => step.risk_uuids);
  const risks = await scope.db
    .selectFrom('risks')
    .select(['uuid', 'subject', 'host_uuid'])
    .where('company_uuid', '=', companyUuid)
    .where('review', '=', 'approved')
    .where(isAnyOf('uuid', linked))
    .execute();
  if (linked.length === 0)
    throw invalid(
      'steps',
      'Link at least one step to a risk, so that the vector can close with it.',
    );
  if (risks.length < new Set(linked).size)
    throw invalid('steps', "One of the linked risks is not among this company's published risks.");
  const chosen = fields.steps.findIndex((step) => step.is_fix);
  const fixStep = chosen < 0 ? steps.findIndex((step) => step.risk_count > 0) : chosen;
  const fixed = steps[fixStep]?.risk_uuids[0];
  if (!fixed) throw invalid('steps', 'The step that the fix removes must have a risk.');
  const path = withRiskUuids({
    name: fields.name,
    description: fields.description ?? '',
    // Only an asset is named: any other subject may be a person's, and be guarded or erased later.
    subject: risks.find((risk) => risk.uuid === fixed && risk.host_uuid)?.subject ?? '',
    person_uuid: null,
    severity: levelOf(fields.severity_uuid),
    fix: fields.fix,
    fix_step: fixStep,
    steps,
  });
  return {
    ...path,
    company_uuid: companyUuid,
    rule: null,
    anchor_uuid: null,
    broken_step: brokenStepOf(path, await liveAmong(scope, linked)),
  };
}

/** It closes and opens with its risks, as a rule's does. */
export async function createVector(
  scope: Scope,
  companyUuid: string,
  fields: VectorFields,
): Promise<string> {
  requireStaff(scope.actor, STAFF_ONLY);
  const path = await written(scope, companyUuid, fields);
  const vector = {
    ...path,
    uuid: randomUUID(),
    opened_at: now(),
    closed_at: path.broken_step === null ? null : now(),
  };
  await insertMany(scope.db, 'attack_vectors', [vector]);
  await audit(scope, { companyUuid, action: 'attack_vector.created', subjectUuids: [vector.uuid] });
  if (!vector.closed_at) await announce(scope, companyUuid, [vector]);
  return vector.uuid;
}

/** Answers with its company. */
async function beginChange(scope: Scope, uuid: string, action: string): Promise<string> {
  const { rule, company_uuid: companyUuid } = await getVector(scope, uuid);
  requireStaff(scope.actor, STAFF_ONLY);
  if (rule)
    throw new ApiError(
      409,
      'CONFLICT',
      'A rule keeps this attack vector. Resolve or ignore one of its risks to close it.',
    );
  await audit(scope, { companyUuid, action, subjectUuids: [uuid] });
  return companyUuid;
}

export async function updateVector(
  scope: Scope,
  uuid: string,
  fields: VectorFields,
): Promise<void> {
  const companyUuid = await beginChange(scope, uuid, 'attack_vector.updated');
  const path = await written(scope, companyUuid, fields);
  const before = await getVector(scope, uuid);
  const isOpen = path.broken_step === null;
  const times = {
    opened_at: isOpen && before.closed_at ? now() : before.opened_at,
    closed_at: isOpen ? null : (before.closed_at ?? now()),
  };
  const vector = { ...path, ...times, uuid };
  await updateMany(scope.db, 'attack_vectors', CHANGEABLE, [vector]);
  if (before.closed_at !== vector.closed_at) await announce(scope, companyUuid, [vector]);
}

export async function deleteVector(scope: Scope, uuid: string): Promise<void> {
  await beginChange(scope, uuid, 'attack_vector.deleted');
  await scope.db.deleteFrom('attack_vectors').where('uuid', '=', uuid).execute();
}
