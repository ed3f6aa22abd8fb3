import type { AffectedRange } from '../../../feeds/entries';
import type { Scope } from '../../../platform/access/scope';
import { found } from '../../../platform/errors';
import { groupedBy } from '../../../platform/grouping';
import { requireIntelLicence, shownIn } from '../audience';
import type { AffectedProduct } from './schemas';

function inWords({ exactly, from, to }: AffectedRange): string {
  if (exactly) return [exactly.version, exactly.update].filter(Boolean).join(' ');
  const bounds = [
    from && `${from.isIncluded ? 'from' : 'after'} ${from.version}`,
    to && `${to.isIncluded ? 'up to and including' : 'before'} ${to.version}`,
  ];
  return bounds.filter(Boolean).join(', ') || 'all versions';
}

/** The id of a CVE that the caller may read. */
export async function cveAt(scope: Scope, cveUuid: string): Promise<string> {
  await requireIntelLicence(scope);
  const row = await scope.db
    .selectFrom('cves')
    .select('cve')
    .where('uuid', '=', cveUuid)
    .where(await shownIn(scope, 'cves', true))
    .executeTakeFirst();
  return found(row, 'CVE').cve;
}

export async function affectedProducts(scope: Scope, cveUuid: string): Promise<AffectedProduct[]> {
  const ranges = await scope.db
    .selectFrom('cve_ranges')
    .select('affected')
    .where('cve', '=', await cveAt(scope, cveUuid))
    .orderBy('vendor')
    .orderBy('product')
    .execute();
  const products = groupedBy(
    ranges.map(({ affected }) => affected),
    ({ vendor, product }) => `${vendor} ${product}`,
  );
  return [...products.values()].flatMap((own) =>
    own.slice(0, 1).map(({ vendor, product }) => ({
      vendor,
      product,
      versions: [...new Set(own.map(inWords))].sort((left, right) =>
        left.localeCompare(right, 'en', { numeric: true }),
      ),
      is_conditional: own.some(({ isConditional }) => isConditional),
    })),
  );
}
