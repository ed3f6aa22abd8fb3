import { sql } from 'kysely';
import type { z } from 'zod';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { dayOf, now } from '../../platform/time';
import type { accreditationEntry, AccreditationState } from './schemas';
import { ACCREDITATIONS, type Accreditation } from './tables';

/** Whose entries are meant: one follower's own or, with no company, those that staff have verified. */
export interface Holder {
  assessment_uuid: string;
  company_uuid: string | null;
}

/** Each accreditation by its best evidence: a current entry, then one that has expired, then the site's own word. */
export async function accreditationsOf(
  { db }: Scope,
  { assessment_uuid: uuid, company_uuid: companyUuid }: Holder,
): Promise<AccreditationState[]> {
  const { claims } = await db
    .selectFrom('supplier_assessments')
    .select('claims')
    .where('uuid', '=', uuid)
    .executeTakeFirstOrThrow();
  const entries = await db
    .selectFrom('supplier_accreditations')
    .selectAll()
    .where('assessment_uuid', '=', uuid)
    .where(sql<boolean>`(company_uuid is null or company_uuid = ${companyUuid})`)
    .orderBy('expires_on', 'desc')
    .execute();
  return ACCREDITATIONS.map((accreditation): AccreditationState => {
    const entry = entries.find((one) => one.accreditation === accreditation);
    if (entry) {
      const [status, reason] = entry.company_uuid
        ? (['active', 'Entered by your company.'] as const)
        : (['verified', "Checked by your provider's staff."] as const);
      const hasExpired = entry.expires_on < dayOf(now());
      return {
        accreditation,
        status: hasExpired ? 'expired' : status,
        reason,
        url_primary: entry.url,
        expires_on: entry.expires_on,
        is_own: entry.company_uuid === companyUuid,
      };
    }
    const claim = claims.find((one) => one.accreditation === accreditation);
    const found = claim
      ? ({ status: 'self_declared', reason: `Its own site says: "${claim.quote}"` } as const)
      : ({ status: 'unknown', reason: 'No evidence found' } as const);
    return {
      accreditation,
      ...found,
      url_primary: claim?.url ?? null,
      expires_on: null,
      is_own: false,
    };
  });
}

export async function removeAccreditation(
  scope: Scope,
  holder: Holder,
  accreditation: Accreditation,
  action = 'supplier.accreditation_removed',
): Promise<void> {
  await scope.db
    .deleteFrom('supplier_accreditations')
    .where('assessment_uuid', '=', holder.assessment_uuid)
    .where('accreditation', '=', accreditation)
    .where(sql<boolean>`company_uuid is not distinct from ${holder.company_uuid}`)
    .execute();
  await audit(scope, {
    companyUuid: holder.company_uuid,
    action,
    subjectUuids: [holder.assessment_uuid],
    changes: { accreditation },
  });
}

export async function enterAccreditation(
  scope: Scope,
  holder: Holder,
  entry: z.infer<typeof accreditationEntry>,
): Promise<void> {
  await removeAccreditation(scope, holder, entry.accreditation, 'supplier.accreditation_entered');
  await scope.db
    .insertInto('supplier_accreditations')
    .values({
      ...entry,
      assessment_uuid: holder.assessment_uuid,
      company_uuid: holder.company_uuid,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
