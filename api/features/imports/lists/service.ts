import type { KindName, RowOf } from '../../../importers/sheets/kinds';
import type { SheetOf } from '../../../importers/sheets/read-sheet';
import type { Scope } from '../../../platform/access/scope';
import type { InScope } from '../../../platform/http/route';
import type { UploadedFile } from '../../../platform/http/upload';
import { rolledBack } from '../../../platform/rolled-back';
import { now } from '../../../platform/time';
import { lockInventory } from '../../assets/service';
import { requireCompany } from '../../companies/selection';
import { Journal, undoDeadline } from '../journal';
import { entryBefore, workedOn } from '../later-work';
import { countNotes, saveNotes } from '../notes';
import { getImport } from '../queries';
import { announceImport, auditImport, contentsOf, insertImport } from '../records';
import { alreadyWorkedOn } from '../refusals';
import type { ImportOptions, ScanImport } from '../schemas';
import type { StoredImport } from '../tables';
import { companyTarget } from './companies';
import { peopleTarget } from './people';
import { domainTarget, rangeTarget } from './scope';
import { supplierTarget } from './suppliers';
import { ListRun, type SheetTarget } from './target';

export type ListName = Exclude<KindName, 'risks'>;

const TARGETS: { [Name in ListName]: SheetTarget<RowOf<Name>> } = {
  domains: domainTarget,
  'ip-ranges': rangeTarget,
  people: peopleTarget,
  suppliers: supplierTarget,
  companies: companyTarget,
};

/** A list of companies is the importer's own company's business, or for staff nobody's. */
async function ownerOf(
  scope: Scope,
  kind: ListName,
  given: string | undefined,
): Promise<string | null> {
  if (kind !== 'companies') return requireCompany(scope, given);
  return scope.actor.isStaff ? null : requireCompany(scope);
}

/** Imports a short list at once: all that can be used of it, or after a failure none. */
export async function importList<Name extends ListName>(
  inScope: InScope,
  file: UploadedFile,
  sheet: SheetOf<Name>,
  options: Pick<ImportOptions, 'company_uuid' | 'dry_run'> & { allowCidrs: readonly string[] },
): Promise<ScanImport> {
  const { dry_run: dryRun = false } = options;
  const companyUuid = await inScope((scope) => ownerOf(scope, sheet.kind, options.company_uuid));
  const rows = sheet.rows.toArray();
  // Read now, because which rows are refused shows only inside the transaction.
  const cells = await sheet.cellsOf(new Set([...rows, ...sheet.rejected].map(({ row }) => row)));
  const run = new ListRun(companyUuid ?? '', options.allowCidrs);
  const apply = async (scope: Scope): Promise<void> => {
    await lockInventory(scope, companyUuid ?? 'companies');
    await TARGETS[sheet.kind].apply(scope, rows, run);
  };
  if (dryRun) await rolledBack(inScope, apply);
  return inScope(async (scope) => {
    if (!dryRun) await apply(scope);
    const { tally } = run;
    const notes = [...sheet.rejected, ...run.notes];
    const stored = await insertImport(scope, {
      ...{ ...contentsOf(sheet), ...tally.counts, ...countNotes(notes), findings: tally.findings },
      ...{ company_uuid: companyUuid, file_name: file.name, file_hash: file.sha256 },
      ...{
        status: 'complete',
        dry_run: dryRun,
        resolve_missing: false,
        created_at: now(),
        finished_at: now(),
      },
      preview: dryRun ? tally.preview : [],
      undo_until: dryRun ? null : undoDeadline(),
    });
    await saveNotes(scope, stored, notes, cells);
    if (!dryRun) {
      await auditImport(scope, stored, 'started');
      await announceImport(scope, stored, 'completed');
      const journal = new Journal();
      journal.list.push(...run.changes);
      await journal.save(scope, stored, 0);
    }
    return getImport(scope, stored.uuid);
  });
}

export async function undoList(scope: Scope, stored: StoredImport): Promise<void> {
  const { db } = scope;
  const { uuid, kind, company_uuid: companyUuid } = stored;
  const entry = await entryBefore(scope, uuid);
  if (entry && kind && kind !== 'risks') {
    const target = TARGETS[kind];
    const added = entry.list.filter(({ before }) => !before).map((change) => change.uuid);
    const updated = entry.list.flatMap((change) =>
      change.before ? [{ uuid: change.uuid, before: change.before }] : [],
    );
    const companies =
      kind === 'companies' || !companyUuid
        ? entry.list.map((change) => change.uuid)
        : [companyUuid];
    if (
      (await workedOn(scope, companies, entry)).size > 0 ||
      (await target.isInUse?.(scope, added))
    )
      throw alreadyWorkedOn();
    await target.undo(scope, companyUuid ?? '', added, updated);
  }
  await db.deleteFrom('import_journal').where('import_uuid', '=', uuid).execute();
  await db
    .updateTable('imports')
    .set({ status: 'undone', undone_at: now() })
    .where('uuid', '=', uuid)
    .execute();
  await announceImport(scope, stored, 'undone');
}
