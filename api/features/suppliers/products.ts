import { sql, type Selectable } from 'kysely';
import { getDomainWithoutSuffix } from 'tldts';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { updateMany } from '../../platform/database/bulk';
import { isAnyOf } from '../../platform/database/database';
import type { Tables } from '../../platform/database/tables';
import { found, invalid } from '../../platform/errors';
import { containing, mapPage, paginate, type Page } from '../../platform/http/list';
import { isDemoCompany } from '../companies/demo';
import { inCompanies, selectCompanies } from '../companies/selection';
import { flawsOf, loadRanges } from '../cve-matches/flaws';
import { productNamed, productOfCpe } from '../cve-matches/products';
import { levelOf, severityAt, severityOfCvss } from '../severities/severity';
import type { Listed } from '../supplier-ratings/groups';
import { getSupplier } from './queries';
import { MAX_CVES, type NewProduct, type ProductListQuery, type SupplierProduct } from './schemas';

const MAX_PRODUCTS = 50;

type Stored = Selectable<Tables['supplier_products']>;
type Matched = Pick<Stored, 'is_known' | 'cves' | 'kev_cves' | 'severity'>;

async function matched(
  scope: Scope,
  { cpe, version }: Pick<Stored, 'cpe' | 'version'>,
  isDemo: boolean,
): Promise<Matched> {
  const [vendor = '', word = ''] = cpe.split(':');
  const product = productOfCpe(vendor, word);
  const ranges = (await loadRanges(scope, [product], isDemo)).get(product.cpes[0]) ?? [];
  const anyVersion = ranges.map((range) => ({
    ...range,
    affected: { vendor, product: word, isConditional: false },
  }));
  const flaws = flawsOf(
    [{ version: version ?? '0', isBanner: false, distribution: null }],
    version ? ranges : anyVersion,
    new Set(),
  );
  const worst = flaws.reduce(
    (level, { cvss, isKev }) =>
      Math.min(level, levelOf(isKev ? 'critical' : cvss ? severityOfCvss(cvss) : 'medium')),
    Infinity,
  );
  return {
    is_known: ranges.length > 0,
    cves: flaws.slice(0, MAX_CVES).map(({ cve }) => cve),
    kev_cves: flaws.filter(({ isKev }) => isKev).map(({ cve }) => cve),
    severity: flaws.length > 0 ? worst : null,
  };
}

export async function listProducts(
  scope: Scope,
  query: ProductListQuery,
): Promise<Page<SupplierProduct>> {
  let rows = scope.db.selectFrom('supplier_products').selectAll();
  rows = query.supplier_uuid
    ? rows.where('supplier_uuid', '=', (await getSupplier(scope, query.supplier_uuid)).uuid)
    : rows.where(inCompanies(await selectCompanies(scope, query)));
  if (query.uuids) rows = rows.where(isAnyOf('uuid', query.uuids));
  if (query.search) rows = rows.where('name', 'ilike', containing(query.search));
  const page = await paginate(scope.db, rows, query, {
    sorts: { name: [sql`lower(name)`], created_at: [sql`created_at`] },
  });
  return mapPage(page, (row) => ({
    ...row,
    severity: row.severity === null ? null : severityAt(row.severity),
  }));
}

export async function getProduct(scope: Scope, productUuid: string): Promise<SupplierProduct> {
  return found(
    (await listProducts(scope, { uuids: [productUuid], sort_by: 'name' })).data[0],
    'Product',
  );
}

const cpeWord = (text: string): string => text.toLowerCase().replace(/[\s:]+/g, '_');

export async function addProduct(scope: Scope, fields: NewProduct): Promise<string> {
  const { db } = scope;
  const supplier = await getSupplier(scope, fields.supplier_uuid);
  if (
    (await listProducts(scope, { supplier_uuid: supplier.uuid, sort_by: 'name' })).meta.total >=
    MAX_PRODUCTS
  ) {
    throw invalid('name', `A supplier can have at most ${MAX_PRODUCTS} products.`);
  }
  const vendor = cpeWord(
    fields.vendor ?? getDomainWithoutSuffix(supplier.domain, { allowPrivateDomains: true }) ?? '',
  );
  const word = cpeWord(fields.name);
  const own = {
    cpe:
      (fields.vendor ? undefined : productNamed(fields.name))?.cpes[0] ??
      `${vendor}:${word.startsWith(`${vendor}_`) ? word.slice(vendor.length + 1) : word}`,
    version: fields.version ?? null,
  };
  const isDemo = await isDemoCompany(scope, supplier.company_uuid);
  const added = await db
    .insertInto('supplier_products')
    .values({
      ...own,
      ...(await matched(scope, own, isDemo)),
      name: fields.name,
      supplier_uuid: supplier.uuid,
      company_uuid: supplier.company_uuid,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('uuid')
    .executeTakeFirst();
  if (!added) throw invalid('name', 'This value already exists');
  await audit(scope, {
    companyUuid: supplier.company_uuid,
    action: 'supplier_product.created',
    subjectUuids: [added.uuid],
    changes: own,
  });
  return added.uuid;
}

export async function removeProduct(scope: Scope, productUuid: string): Promise<void> {
  const { company_uuid: companyUuid } = await getProduct(scope, productUuid);
  await scope.db.deleteFrom('supplier_products').where('uuid', '=', productUuid).execute();
  await audit(scope, {
    companyUuid,
    action: 'supplier_product.deleted',
    subjectUuids: [productUuid],
  });
}

/** For every follower of an assessment, after the CVEs have changed. */
export async function rematchProducts(scope: Scope, assessmentUuid: string): Promise<void> {
  const products = await scope.db
    .selectFrom('supplier_products as products')
    .innerJoin('suppliers', 'suppliers.uuid', 'supplier_uuid')
    .innerJoin('supplier_assessments as assessed', 'assessed.uuid', 'assessment_uuid')
    .select(['products.uuid', 'cpe', 'version', 'is_demo'])
    .where('assessment_uuid', '=', assessmentUuid)
    .execute();
  const rows = [];
  for (const product of products)
    rows.push({ uuid: product.uuid, ...(await matched(scope, product, product.is_demo)) });
  await updateMany(
    scope.db,
    'supplier_products',
    ['is_known', 'cves', 'kev_cves', 'severity'],
    rows,
  );
}

/** A listed product that has CVEs, as a row among the supplier's risks. */
export function findingsOfProduct({
  name: product,
  version,
  cves,
  kev_cves: kev,
  severity,
  created_at: at,
}: SupplierProduct): Listed[] {
  if (!severity) return [];
  return [
    {
      uuid: null,
      origin: 'software',
      name: `Known vulnerabilities in ${product}`,
      subject: `${product} ${version ?? '(any version)'}`,
      severity: levelOf(severity),
      check_name: 'Your product list',
      product,
      cves,
      description: version
        ? 'Published vulnerabilities affect the version that you use.'
        : 'These affect some version of the product. Give the version that you use to see which matter.',
      solution: `Update ${product}, or ask the supplier which release has the fixes.`,
      evidence: kev.length > 0 ? `Known to be exploited: ${kev.join(', ')}` : '',
      link: null,
      found_at: at,
      is_disputed: false,
    },
  ];
}
