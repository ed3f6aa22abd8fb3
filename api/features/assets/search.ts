import { sql, type RawBuilder } from 'kysely';
import type { Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { containing } from '../../platform/http/list';
import { inCompanies, type CompanySelection } from '../companies/selection';
import { unicodeOf } from './spelling';

/** The condition for rows of `assets` whose value contains the text, in either spelling. */
export async function valueContains(
  { db }: Scope,
  companies: CompanySelection,
  search: string,
): Promise<RawBuilder<boolean>> {
  // Part of a Unicode label has no punycode, so those few names are spelt out and compared here.
  const encoded = await db
    .selectFrom('assets')
    .select(['uuid', 'value'])
    .where(inCompanies(companies))
    .where('value', 'like', '%xn--%')
    .execute();
  const wanted = search.normalize().toLowerCase();
  const matches = encoded.filter(({ value }) => unicodeOf(value)?.includes(wanted));
  return sql`(assets.value ilike ${containing(search)} or ${isAnyOf(
    'assets.uuid',
    matches.map(({ uuid }) => uuid),
  )})`;
}

/** The condition for rows of another table whose `column` names an asset that meets `condition`. */
export function namesAsset(
  column: string,
  companies: CompanySelection,
  condition: RawBuilder<unknown>,
): RawBuilder<boolean> {
  return sql`${sql.ref(column)} in
    (select uuid from assets where ${inCompanies(companies)} and ${condition})`;
}
