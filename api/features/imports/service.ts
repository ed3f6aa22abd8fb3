import { createHash } from 'node:crypto';
import type { ScanReport } from '../../importers/report';
import type { SheetOf } from '../../importers/sheets/read-sheet';
import { json } from '../../platform/database/database';
import type { InScope } from '../../platform/http/route';
import type { UploadedFile } from '../../platform/http/upload';
import { pack } from '../../platform/packed';
import { now } from '../../platform/time';
import { requireCompany } from '../companies/selection';
import { leakSteps } from '../leaks/importing';
import { previewStep } from './applying';
import { destinationOf, surveyOf } from './destination';
import { importJob } from './job';
import { undoDeadline } from './journal';
import { countNotes, saveNotes, type Note } from './notes';
import { getImport, originOf } from './queries';
import { auditImport, contentsOf, insertImport, type Contents } from './records';
import type { ImportOptions, ScanImport } from './schemas';
import { riskSteps, scanSteps } from './steps';
import type { ImportStep } from './tables';
import { Tally } from './tally';

/** A file that has been read whole, and is applied a step at a time. */
interface Plan {
  companyUuid: string;
  contents: Contents;
  steps: Iterable<ImportStep>;
  /** Complete once the steps have been gone through. */
  notes: Note[];
  cellsOf?: SheetOf<'risks'>['cellsOf'];
}

async function preview(
  inScope: InScope,
  file: Parameters<typeof originOf>[1],
  steps: Plan['steps'],
): Promise<Tally> {
  const origin = await inScope((scope) => originOf(scope, file));
  const tally = new Tally();
  for (const step of steps) tally.add(await inScope((scope) => previewStep(scope, origin, step)));
  return tally;
}

/** Returns how many there are. Until the job is queued they change nothing. */
async function stage(
  inScope: InScope,
  uuid: string,
  { companyUuid, steps }: Plan,
): Promise<number> {
  let position = 0;
  for (const step of steps) {
    const row = {
      import_uuid: uuid,
      company_uuid: companyUuid,
      position,
      step: json({ packed: pack(step) }),
    };
    await inScope(async ({ db }) => {
      await db.insertInto('import_steps').values(row).execute();
      await db
        .updateTable('imports')
        .set({ heartbeat_at: now() })
        .where('uuid', '=', uuid)
        .execute();
    });
    position += 1;
  }
  return position;
}

async function start(
  inScope: InScope,
  file: UploadedFile,
  plan: Plan,
  options: ImportOptions,
): Promise<ScanImport> {
  const { companyUuid, contents, notes } = plan;
  const { dry_run: dryRun = false, resolve_missing: resolveMissing = false } = options;
  const identity = {
    company_uuid: companyUuid,
    file_hash: file.sha256,
    format: contents.format,
    created_at: now(),
  };
  const tally = dryRun ? await preview(inScope, identity, plan.steps) : undefined;
  const stored = await inScope((scope) =>
    insertImport(scope, {
      ...{
        ...contents,
        ...identity,
        file_name: file.name,
        rejected: 0,
        dry_run: dryRun,
        resolve_missing: resolveMissing,
      },
      ...(tally
        ? {
            ...tally.counts,
            findings: tally.findings,
            preview: tally.preview,
            status: 'complete',
            finished_at: now(),
          }
        : { preview: [], status: 'queued', is_staged: false }),
    }),
  );
  const { uuid } = stored;
  const staged = dryRun
    ? {}
    : {
        steps_total: await stage(inScope, uuid, plan),
        is_staged: true,
        undo_until: undoDeadline(),
      };
  const cells = await plan.cellsOf?.(new Set(notes.map(({ row }) => row)));
  return inScope(async (scope) => {
    await saveNotes(scope, stored, notes, cells);
    await scope.db
      .updateTable('imports')
      .set({ ...countNotes(notes), ...staged })
      .where('uuid', '=', uuid)
      .execute();
    if (!dryRun) {
      await auditImport(scope, stored, 'started');
      await scope.enqueue(importJob, { uuid, companyUuid, userUuid: scope.actor.userUuid });
    }
    return getImport(scope, uuid);
  });
}

/** Previews a scanner's report, or stores it and queues the job that applies it. */
export async function startScanImport(
  inScope: InScope,
  file: UploadedFile,
  report: ScanReport,
  options: ImportOptions,
): Promise<ScanImport> {
  const { companyUuid, secrets } = await inScope(async (scope) => ({
    companyUuid: await requireCompany(scope, options.company_uuid),
    secrets: scope.secrets,
  }));
  const { format, records, hosts, leaks, findings, coverage, rejected } = report;
  const contents = {
    ...{ format, records, hosts: hosts.length, can_resolve: coverage.length > 0 },
    ports: hosts.reduce(
      (total, { ports }) => total + new Set(ports.map((port) => port.number)).size,
      0,
    ),
    findings: leaks?.length ?? findings.size,
  };
  const steps = leaks
    ? leakSteps(secrets, companyUuid, leaks)
    : scanSteps(report, options.resolve_missing ?? false);
  return start(inScope, file, { companyUuid, contents, steps, notes: rejected }, options);
}

/** The same for a spreadsheet of risks. */
export async function startRiskImport(
  inScope: InScope,
  file: UploadedFile,
  sheet: SheetOf<'risks'>,
  options: ImportOptions,
): Promise<ScanImport> {
  const survey = surveyOf(sheet);
  const company = await inScope(async (scope) =>
    destinationOf(scope, await requireCompany(scope, options.company_uuid), survey),
  );
  const notes: Note[] = [...sheet.rejected];
  const steps = riskSteps(sheet, company, notes);
  // Read another way, it is another file, whose decisions have not been applied yet.
  const reading = JSON.stringify([
    file.sha256,
    sheet.columns,
    sheet.dateOrder,
    options.worksheet || null,
  ]);
  return start(
    inScope,
    { ...file, sha256: createHash('sha256').update(reading).digest('hex') },
    {
      companyUuid: company.uuid,
      contents: contentsOf(sheet),
      steps,
      notes,
      cellsOf: sheet.cellsOf,
    },
    options,
  );
}
