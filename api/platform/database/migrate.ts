import { Migrator, sql, type Migration } from 'kysely';
import { StartupError } from '../settings/settings';
import type { Db } from './database';
import { messageOf } from '../error-codes';
import { tenancy } from './migrations/0001-tenancy';
import { risks } from './migrations/0002-risks';
import { scope } from './migrations/0003-scope';
import { inventory } from './migrations/0004-inventory';
import { verdicts } from './migrations/0005-verdicts';
import { checks } from './migrations/0006-checks';
import { plugins } from './migrations/0007-plugins';
import { scanners } from './migrations/0008-scanners';
import { liveSearches } from './migrations/0009-live-searches';
import { media } from './migrations/0010-media';
import { takedowns } from './migrations/0011-takedowns';
import { brand } from './migrations/0012-brand';
import { guards } from './migrations/0013-guards';
import { people } from './migrations/0014-people';
import { searchTerms } from './migrations/0015-search-terms';
import { feeds } from './migrations/0016-feeds';
import { leaks } from './migrations/0017-leaks';
import { cveMatches } from './migrations/0018-cve-matches';
import { surfaceWeb } from './migrations/0019-surface-web';
import { attackVectors } from './migrations/0020-attack-vectors';
import { suppliers } from './migrations/0021-suppliers';
import { credentials } from './migrations/0022-credentials';
import { changeFeed } from './migrations/0023-change-feed';
import { identity } from './migrations/0024-identity';
import { imports } from './migrations/0025-imports';
import { locks } from './migrations/0026-locks';
import { licences } from './migrations/0027-licences';
import { sales } from './migrations/0028-sales';
import { notifications } from './migrations/0029-notifications';
import { integrations } from './migrations/0030-integrations';
import { reports } from './migrations/0031-reports';
import { content } from './migrations/0032-content';
import { operations } from './migrations/0033-operations';
import { desk } from './migrations/0034-desk';
import { scaling } from './migrations/0035-scaling';
import { overallCounts } from './migrations/0036-overall-counts';
import { lostPositions } from './migrations/0037-lost-positions';

/** Forward-only, applied in name order. Never edit one that has landed: add another. */
export const MIGRATIONS: Record<string, string> = {
  '0001-tenancy': tenancy,
  '0002-risks': risks,
  '0003-scope': scope,
  '0004-inventory': inventory,
  '0005-verdicts': verdicts,
  '0006-checks': checks,
  '0007-plugins': plugins,
  '0008-scanners': scanners,
  '0009-live-searches': liveSearches,
  '0010-media': media,
  '0011-takedowns': takedowns,
  '0012-brand': brand,
  '0013-guards': guards,
  '0014-people': people,
  '0015-search-terms': searchTerms,
  '0016-feeds': feeds,
  '0017-leaks': leaks,
  '0018-cve-matches': cveMatches,
  '0019-surface-web': surfaceWeb,
  '0020-attack-vectors': attackVectors,
  '0021-suppliers': suppliers,
  '0022-credentials': credentials,
  '0023-change-feed': changeFeed,
  '0024-identity': identity,
  '0025-imports': imports,
  '0026-locks': locks,
  '0027-licences': licences,
  '0028-sales': sales,
  '0029-notifications': notifications,
  '0030-integrations': integrations,
  '0031-reports': reports,
  '0032-content': content,
  '0033-operations': operations,
  '0034-desk': desk,
  '0035-scaling': scaling,
  '0036-overall-counts': overallCounts,
  '0037-lost-positions': lostPositions,
};

/** The migrations that this database has had, in order. None when Parapet has never used it. */
export async function appliedMigrations(owner: Db): Promise<string[]> {
  const record = await sql`select where to_regclass('kysely_migration') is not null`.execute(owner);
  if (record.rows.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(owner);
  return rows.map(({ name }) => name).sort();
}

export function unknownMigration(names: readonly string[]): string | undefined {
  return names.find((name) => !Object.hasOwn(MIGRATIONS, name));
}

export async function refuseNewerDatabase(owner: Db): Promise<void> {
  const unknown = unknownMigration(await appliedMigrations(owner));
  if (unknown === undefined) return;
  throw new StartupError(
    `This database is from a newer release of Parapet: it has had the migration ${unknown}, which this release does not know. Nothing was changed. Run the newer release, or restore a backup from before the upgrade.`,
  );
}

interface Extent {
  /** The last one to apply. */
  upTo?: string;
  /** The caller has begun a transaction on the one connection that it gives. */
  isInTransaction?: boolean;
}

/** Applies pending migrations in one transaction, under a lock that other processes wait for. */
export async function migrate(owner: Db, { upTo, isInTransaction }: Extent = {}): Promise<void> {
  // In the caller's transaction, the migrator would report its failure to unlock instead.
  let failure: Error | undefined;
  const migrations = Object.fromEntries(
    Object.entries(MIGRATIONS).map(([name, statements]): [string, Migration] => [
      name,
      {
        async up(db) {
          try {
            await sql.raw(statements).execute(db);
          } catch (cause) {
            failure = new Error(`The migration ${name} failed: ${messageOf(cause)}`, { cause });
            throw failure;
          }
        },
      },
    ]),
  );
  const migrator = new Migrator({
    db: owner,
    provider: { getMigrations: () => Promise.resolve(migrations) },
    disableTransactions: isInTransaction,
  });
  const { error } = await (upTo ? migrator.migrateTo(upTo) : migrator.migrateToLatest());
  if (error) throw failure ?? new Error('A database migration failed.', { cause: error });
}
