import type { Scope } from '../../platform/access/scope';
import { json } from '../../platform/database/database';
import { ApiError, found, invalid } from '../../platform/errors';
import { isDemoCompany } from '../companies/demo';
import { requireCompany } from '../companies/selection';
import { requireUnlocked } from '../free-licence/stand-ins';
import { mediaOf } from '../media/queries';
import { removeMedia } from '../media/service';
import { requireRiskType } from '../risk-types/queries';
import { getRisk } from '../risks/queries';
import { requireCredit } from './credits';
import { requestEvidence } from './evidence/requests';
import { requestCheck } from './liveness/requests';
import { DEMO_NOTE, lockTakedown, lockTakedowns, record, saveTakedown } from './records';
import type { RiskTakedown, TakedownCreate } from './schemas';
import type { StoredTakedown } from './tables';
import { readTarget, refuseOwn } from './target';

export async function refuseDuplicate(
  { db }: Scope,
  { company_uuid, url_key }: Pick<StoredTakedown, 'company_uuid' | 'url_key'>,
): Promise<void> {
  const other = await db
    .selectFrom('takedowns')
    .select('uuid')
    .where('company_uuid', '=', company_uuid)
    .where('url_key', '=', url_key)
    .where('status', '<>', 'finished')
    .executeTakeFirst();
  if (other) throw invalid('url', 'A takedown of this URL is already under way.', 'DUPLICATE');
}

/** Spends a credit, and sets the evidence and the first check going. */
export async function requestTakedown(
  scope: Scope,
  input: TakedownCreate,
  riskUuid?: string,
): Promise<StoredTakedown> {
  const companyUuid = await requireCompany(scope, input.company_uuid);
  const target = { ...readTarget(input.url), company_uuid: companyUuid };
  if (input.risk_type_uuid) await requireRiskType(scope, input.risk_type_uuid, 'risk_type_uuid');
  await refuseOwn(scope, companyUuid, target);
  await lockTakedowns(scope, companyUuid);
  await refuseDuplicate(scope, target);
  await requireCredit(scope, companyUuid);
  const takedown = await scope.db
    .insertInto('takedowns')
    .values({
      ...target,
      risk_uuid: riskUuid,
      risk_type_uuid: input.risk_type_uuid,
      requester_uuid: scope.actor.userUuid,
      additional_information: json(input.additional_information ?? []),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await record(scope, takedown, { name: 'requested', description: 'Requested' });
  if (await isDemoCompany(scope, takedown.company_uuid)) {
    const untouched = { evidence_gathering_status: 'skipped', website_note: DEMO_NOTE } as const;
    return saveTakedown(scope, takedown, untouched);
  }
  await requestCheck(scope, takedown);
  return requestEvidence(scope, takedown);
}

export async function requestForRisk(
  scope: Scope,
  riskUuid: string,
  input: RiskTakedown,
): Promise<StoredTakedown> {
  await lockTakedowns(scope, (await getRisk(scope, riskUuid)).company_uuid);
  const risk = await getRisk(scope, riskUuid);
  requireUnlocked(risk);
  if (!risk.allows_takedown) {
    const message =
      'A takedown can be requested only for Typo Squatting, Typo Squatting MX Records and Suspicious Website risks.';
    throw new ApiError(422, 'NOT_ELIGIBLE', message);
  }
  if (risk.requested_takedown) {
    throw new ApiError(422, 'DUPLICATE', 'A takedown has already been requested for this risk.');
  }
  const [area = ''] = risk.affected_areas;
  const url = input.url ?? (/^https?:\/\//i.test(area) ? area : risk.affectable_name);
  const { company_uuid, risk_type_uuid } = risk;
  return requestTakedown(scope, { ...input, url, company_uuid, risk_type_uuid }, risk.uuid);
}

/** Its credit returns with it, as a credit is spent by a takedown's being there. */
export async function deleteTakedown(scope: Scope, uuid: string): Promise<void> {
  const takedown = found(await lockTakedown(scope, uuid), 'Takedown');
  if (takedown.status !== 'open') {
    const message = `This takedown has ${takedown.status}. Only an open request can be deleted.`;
    throw new ApiError(422, 'NOT_OPEN', message);
  }
  const files = await mediaOf(scope, 'takedown', [takedown]);
  await scope.db.deleteFrom('takedowns').where('uuid', '=', uuid).execute();
  await removeMedia(
    scope,
    files.map((file) => file.uuid),
  );
  await record(scope, takedown, { name: 'deleted', description: 'Request deleted' });
}
