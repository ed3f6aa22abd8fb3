import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { jobActor } from '../../platform/access/actor';
import type { JobName, Scope } from '../../platform/access/scope';
import { json } from '../../platform/database/database';
import { ApiError, invalid } from '../../platform/errors';
import type { Job } from '../../platform/jobs';
import { addDays, now } from '../../platform/time';
import { EMPTY_REPORT } from '../live-risks/report';
import type { LiveSearch } from '../live-risks/schemas';
import { IS_ABANDONED, presentSearch } from '../live-risks/service';
import { surveyPassively } from '../live-risks/survey';
import { requireSeller } from '../organisations/sellers';
import { auditLead, getLead, lockLead } from './leads';
import type { StoredLead } from './tables';

interface Run {
  companyUuid: string;
  uuid: string;
}

const preview: JobName<Run> = {
  name: 'lead-preview',
  parse: (data) => z.object({ companyUuid: z.string(), uuid: z.string() }).parse(data),
};

export async function getPreview(scope: Scope, leadUuid: string): Promise<LiveSearch | null> {
  await getLead(scope, leadUuid);
  const row = await scope.db
    .selectFrom('lead_previews')
    .selectAll()
    .select(IS_ABANDONED.as('is_abandoned'))
    .where('lead_uuid', '=', leadUuid)
    .executeTakeFirst();
  return row ? presentSearch(row) : null;
}

async function begin(
  scope: Scope,
  lead: Pick<StoredLead, 'uuid' | 'company_uuid'>,
  domain: string,
): Promise<void> {
  const run = { companyUuid: lead.company_uuid, uuid: randomUUID() };
  await scope.db.deleteFrom('lead_previews').where('lead_uuid', '=', lead.uuid).execute();
  await scope.db
    .insertInto('lead_previews')
    .values({
      lead_uuid: lead.uuid,
      uuid: run.uuid,
      company_uuid: run.companyUuid,
      domain,
      report: json(EMPTY_REPORT),
      created_at: now(),
    })
    .execute();
  await scope.enqueue(preview, run);
}

/** A stranger chose the domain, so one that was looked at today is not looked at again. */
export async function previewNewLead(scope: Scope, lead: StoredLead): Promise<void> {
  if (!lead.domain) return;
  const recent = await scope.db
    .selectFrom('lead_previews')
    .selectAll()
    .where('company_uuid', '=', lead.company_uuid)
    .where('domain', '=', lead.domain)
    .where('created_at', '>', addDays(now(), -1))
    .orderBy('created_at', 'desc')
    .executeTakeFirst();
  if (!recent) return begin(scope, lead, lead.domain);
  if (!recent.finished_at) return;
  const copy = { ...recent, uuid: randomUUID(), lead_uuid: lead.uuid, report: json(recent.report) };
  await scope.db.insertInto('lead_previews').values(copy).execute();
}

export async function startPreview(scope: Scope, leadUuid: string): Promise<void> {
  const lead = await lockLead(scope, leadUuid);
  if (!lead.domain) throw invalid('domain', 'This lead has no domain to look at. Add one first.');
  if ((await requireSeller(scope, lead.company_uuid)).is_demo)
    throw new ApiError(
      422,
      'NOT_SCANNABLE',
      "This is demo data: a demo company's leads are never checked.",
    );
  if ((await getPreview(scope, leadUuid))?.status === 'running') return;
  await begin(scope, lead, lead.domain);
  await auditLead(scope, lead, 'previewed');
}

export const previewJob: Job<Run> = {
  ...preview,
  deadlineSeconds: 600,
  run: (context, { companyUuid, uuid }) =>
    surveyPassively(context, jobActor(companyUuid), 'lead_previews', uuid),
};
