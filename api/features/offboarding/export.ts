import { sql } from 'kysely';
import { can, requirePermission } from '../../platform/access/actor';
import type { Permission } from '../../platform/access/permissions';
import { widen, type Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { json } from '../../platform/database/database';
import { ApiError } from '../../platform/errors';
import type { InScope } from '../../platform/http/route';
import type { Storage } from '../../platform/storage/storage';
import { now } from '../../platform/time';
import type { ZipEntry } from '../../platform/zip';
import { requireCompany } from '../companies/selection';
import { licenceOf } from '../licences/limits';
import { isPaidTier } from '../licences/tiers';
import { isOfNoClosedEntry, visibleResources } from '../media/resources';
import { isMissingFile, readMedia } from '../media/service';
import { reportFiles } from '../reports/exporting';
import { isOpenTo } from '../reports/queries';
import { ADDED, DROPPED_COLUMNS, EXPORTED, isPublished } from './contents';
import { findArchived, requireDataAccess, requireIntact } from './queries';

const FORMAT_VERSION = 1;
const ROWS_A_PAGE = 500;

/** Reaches into the company, archived or not. Asked for each page, so that a purge or a revoked grant ends the export. */
async function enter(scope: Scope, uuid: string): Promise<Scope> {
  const archived = await findArchived(scope, uuid);
  if (archived) {
    requirePermission(scope.actor, 'companies:delete');
    requireDataAccess(archived);
    requireIntact(archived);
    return widen(scope, { companyUuids: [...scope.actor.companyUuids, uuid] });
  }
  await requireCompany(scope, uuid);
  if (scope.actor.isStaff || isPaidTier((await licenceOf(scope, uuid)).licence_tier)) return scope;
  const message =
    'Exporting a company needs a Pro, Partner or Enterprise licence, until it is archived.';
  throw new ApiError(403, 'UPGRADE_REQUIRED', message);
}

async function shapeOf(
  { db }: Scope,
  table: string,
): Promise<{ columns: string[]; keys: string[] }> {
  const { rows } = await sql<{ name: string; is_key: boolean }>`
    select attname as name, attnum = any(indkey) as is_key
    from pg_attribute join pg_index on indrelid = attrelid and indisprimary
    where attrelid = ${table}::regclass and attnum > 0 and not attisdropped order by attnum`.execute(
    db,
  );
  return {
    columns: rows.map(({ name }) => name),
    keys: rows.filter((row) => row.is_key).map(({ name }) => name),
  };
}

/** A table's rows as JSON, one a line. Row-level security keeps back whatever it does on a screen. */
async function* linesOf(
  inCompany: InScope,
  uuid: string,
  table: string,
  count: () => void,
): AsyncGenerator<string> {
  const { columns, keys } = await inCompany((scope) => shapeOf(scope, table));
  const key = sql.join(keys.map((name) => sql.id(name)));
  const keyAsJson = sql.join(keys.map((name) => sql`${sql.lit(name)}, ${sql.id(name)}`));
  let last: object | undefined;
  do {
    const after = last
      ? sql`(${key}) > (select ${key} from jsonb_populate_record(null::${sql.id(table)}, ${json(last)}))`
      : sql`true`;
    const { rows } = await inCompany(({ db, actor }) =>
      sql<{ line: string; position: object }>`
        select jsonb_build_object(${keyAsJson}) as position,
          (to_jsonb(t) - ${DROPPED_COLUMNS[table] ?? []}::text[]
            || coalesce(${ADDED[table] ?? sql`null::jsonb`}, '{}'))::text as line
        from ${sql.id(table)} as t
        where company_uuid = ${uuid} and ${after}
          and ${can(actor, 'risks:approve') ? sql`true` : isPublished(table, columns)}
          and ${table === 'reports' ? isOpenTo(actor) : sql`true`}
          and ${table === 'media' ? isOfNoClosedEntry(actor) : sql`true`}
        order by ${key} limit ${ROWS_A_PAGE}`.execute(db),
    );
    rows.forEach(count);
    yield rows.map(({ line }) => `${line}\n`).join('');
    last = rows.length === ROWS_A_PAGE ? rows.at(-1)?.position : undefined;
  } while (last);
}

interface Opening {
  company: { uuid: string; name: string };
  tables: string[];
  /** The tables that the caller may not read. */
  withheld: string[];
}

export async function openExport(caller: Scope, uuid: string): Promise<Opening> {
  const scope = await enter(caller, uuid);
  const company = await scope.db
    .selectFrom('companies')
    .select([
      'uuid',
      'name',
      'licence_tier',
      'licence_expires_at',
      'due_days',
      'created_at',
      'archived_at',
    ])
    .where('uuid', '=', uuid)
    .executeTakeFirstOrThrow();
  await audit(scope, { companyUuid: uuid, action: 'company.exported', subjectUuids: [uuid] });
  // Archiving a free company does not open what its licence lacks.
  const isFree = company.licence_tier === 'free' && !scope.actor.isStaff;
  const mayRead = (permission: Permission): boolean =>
    can(scope.actor, permission) && !(isFree && permission === 'attackVectors:viewAny');
  const tablesWhere = (isHeld: boolean): string[] =>
    EXPORTED.filter(([permission]) => mayRead(permission) === isHeld).flatMap(
      ([, tables]) => tables,
    );
  return { company, tables: tablesWhere(true), withheld: tablesWhere(false) };
}

/** The manifest comes last, so an export that has one is whole. */
export async function* entriesOf(
  inScope: InScope,
  storage: Storage,
  { company, tables, withheld }: Opening,
): AsyncGenerator<ZipEntry> {
  const inCompany: InScope = (work) =>
    inScope(async (scope) => work(await enter(scope, company.uuid)));
  const rows: Record<string, number> = {};
  for (const table of tables) {
    rows[table] = 0;
    const count = (): void => void (rows[table] = (rows[table] ?? 0) + 1);
    yield { name: `data/${table}.jsonl`, content: linesOf(inCompany, company.uuid, table, count) };
  }
  const files = await inCompany(({ db, actor }) =>
    db
      .selectFrom('media')
      .select(['uuid', 'company_uuid', 'file_name'])
      .where('company_uuid', '=', company.uuid)
      .where(sql<boolean>`resource = any(${visibleResources(actor)})`)
      .where(isOfNoClosedEntry(actor))
      .execute(),
  );
  const missing: string[] = [];
  for (const file of files) {
    const bytes = await readMedia(storage, file).catch((error: unknown) => {
      if (isMissingFile(error)) return undefined;
      throw error;
    });
    if (bytes) yield { name: `files/${file.uuid}/${file.file_name}`, content: [bytes] };
    else missing.push(file.uuid);
  }
  yield* reportFiles(inCompany, company.uuid);
  const manifest = {
    format_version: FORMAT_VERSION,
    exported_at: now(),
    company,
    rows,
    withheld,
    missing_files: missing,
  };
  yield { name: 'manifest.json', content: [JSON.stringify(manifest, null, 2)] };
}
