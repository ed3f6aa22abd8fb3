import type { ScanReport } from '../../importers/report';
import { audit } from '../../platform/audit';
import { json } from '../../platform/database/database';
import type { InScope } from '../../platform/http/route';
import { now } from '../../platform/time';
import { requireCompany } from '../companies/selection';
import { leakSteps } from '../leaks/importing';
import { importJob } from './job';
import { previewSteps } from './preview';
import { getImport, originOf } from './queries';
import type { ImportOptions, ScanImport } from './schemas';
import { stepsOf } from './steps';

const LISTED_REJECTIONS = 100;

/** Previews a report that has been read whole, or stores it and queues the job that applies it. */
export async function startImport(
  inScope: InScope,
  file: { name: string; sha256: string },
  report: ScanReport,
  options: ImportOptions,
): Promise<ScanImport> {
  const { companyUuid, secrets } = await inScope(async (scope) => ({
    companyUuid: await requireCompany(scope, options.company_uuid),
    secrets: scope.secrets,
  }));
  const { dry_run: dryRun = false, resolve_missing: resolveMissing = false } = options;
  const steps = report.leaks
    ? leakSteps(secrets, companyUuid, report.leaks)
    : stepsOf(report, resolveMissing);
  const identity = {
    company_uuid: companyUuid,
    file_hash: file.sha256,
    format: report.format,
    created_at: now(),
  };
  const outcome = dryRun
    ? await previewSteps(inScope, await inScope((scope) => originOf(scope, identity)), steps)
    : { preview: [] };

  const { uuid } = await inScope(({ db, actor }) =>
    db
      .insertInto('imports')
      .values({
        ...identity,
        ...outcome,
        preview: json(outcome.preview),
        user_uuid: actor.userUuid,
        file_name: file.name,
        status: dryRun ? 'complete' : 'queued',
        finished_at: dryRun ? now() : null,
        dry_run: dryRun,
        resolve_missing: resolveMissing,
        records: report.records,
        hosts: report.hosts.length,
        ports: report.hosts.reduce(
          (total, { ports }) => total + new Set(ports.map((port) => port.number)).size,
          0,
        ),
        findings:
          'created' in outcome
            ? outcome.created + outcome.updated + outcome.unchanged
            : (report.leaks ?? report.observations).length,
        rejected: report.rejected.length,
        rejected_rows: json(report.rejected.slice(0, LISTED_REJECTIONS)),
        steps_total: steps.length,
      })
      .returning('uuid')
      .executeTakeFirstOrThrow(),
  );
  if (dryRun) return inScope((scope) => getImport(scope, uuid));

  for (const [position, step] of steps.entries()) {
    await inScope(({ db }) =>
      db
        .insertInto('import_steps')
        .values({ import_uuid: uuid, company_uuid: companyUuid, position, step: json(step) })
        .execute(),
    );
  }
  return inScope(async (scope) => {
    const changes = {
      file_name: file.name,
      format: report.format,
      resolve_missing: resolveMissing,
    };
    await audit(scope, { companyUuid, action: 'import.started', subjectUuids: [uuid], changes });
    await scope.enqueue(importJob, { uuid, companyUuid, userUuid: scope.actor.userUuid });
    return getImport(scope, uuid);
  });
}
