import { asProduct, type Scope } from '../../platform/access/scope';
import { isAnyOf } from '../../platform/database/database';
import { closuresOf } from '../people/closed-addresses';

export const BARRED = 'It has an address that was erased, or is private.';

/** Closed or private: a file must neither bring them back, nor show them, nor tell whose they are. */
export async function barredAmong(
  caller: Scope,
  companyUuid: string,
  addresses: string[],
): Promise<Set<string>> {
  if (addresses.length === 0) return new Set();
  return asProduct(caller, async (scope) => {
    const closed = await closuresOf(scope, companyUuid, addresses);
    const withheld = await scope.db
      .selectFrom('emails')
      .select('address')
      .where('company_uuid', '=', companyUuid)
      .where('is_private', '=', true)
      .where(isAnyOf('address', addresses))
      .execute();
    return new Set([...closed.keys(), ...withheld.map(({ address }) => address)]);
  });
}

/** The words of a text that may be email addresses. */
export function addressesIn(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[\s,;:<>()"]+/)
    .filter((word) => word.includes('@'));
}
