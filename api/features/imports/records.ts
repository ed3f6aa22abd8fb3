import type { Insertable } from 'kysely';
import type { KindName } from '../../importers/sheets/kinds';
import type { SheetOf } from '../../importers/sheets/read-sheet';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { emit } from '../../platform/events';
import { SPREADSHEET } from '../risks/sightings';
import type { StoredImport } from './tables';

type NewImport = Insertable<Tables['imports']>;

/** What the file is, as its import records it. */
export type Contents = Pick<
  NewImport,
  | 'format'
  | 'records'
  | 'hosts'
  | 'ports'
  | 'findings'
  | 'can_resolve'
  | 'kind'
  | 'columns'
  | 'date_order'
>;

export function contentsOf<Name extends KindName>({
  kind,
  records,
  rows,
  columns,
  dateOrder,
}: SheetOf<Name>): Contents {
  return {
    format: SPREADSHEET,
    kind,
    records,
    hosts: 0,
    ports: 0,
    findings: rows.length,
    columns,
    date_order: dateOrder,
  };
}

export function insertImport({ db, actor }: Scope, values: NewImport): Promise<StoredImport> {
  return db
    .insertInto('imports')
    .values({
      ...values,
      user_uuid: actor.userUuid,
      preview: json(values.preview),
      columns: json(values.columns ?? []),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function auditImport(
  scope: Scope,
  stored: StoredImport,
  action: 'started' | 'undone',
): Promise<void> {
  const { uuid, company_uuid: companyUuid, file_name, format, kind, resolve_missing } = stored;
  const changes = { file_name, format, kind: kind ?? undefined, resolve_missing };
  return audit(scope, { companyUuid, action: `import.${action}`, subjectUuids: [uuid], changes });
}

/** One line for the activity feed. */
export async function announceImport(
  scope: Scope,
  stored: StoredImport,
  ending: 'completed' | 'undone' | 'failed',
): Promise<void> {
  const {
    uuid,
    company_uuid: companyUuid,
    created,
    updated,
    reopened,
    resolved,
    unchanged,
  } = stored;
  if (!companyUuid) return;
  const counts = Object.entries({ new: created, reopened, resolved }).filter(
    ([, count]) => count > 0,
  );
  const descriptions = {
    completed: `Imported: ${counts.map(([what, count]) => `${count} ${what}`).join(', ') || 'nothing new'}`,
    undone: 'Import undone',
    failed: 'Import failed, and was taken back',
  };
  await emit(scope, companyUuid, [
    {
      event: `import.${ending}`,
      subject_type: 'import',
      subject_uuid: uuid,
      subject: stored.file_name,
      description: descriptions[ending],
      data: { created, reopened, resolved },
      in_feed: ending !== 'completed' || unchanged === 0 || created + updated + resolved > 0,
    },
  ]);
}
