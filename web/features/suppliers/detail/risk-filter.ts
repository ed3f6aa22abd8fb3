import type { SupplierRiskFilter } from '../../../__generated__/SupplierScreenQuery.graphql';
import { SEVERITIES } from '../../../ui/badges';
import { chosenIn, takeFilters } from '../../../ui/table/filters';
import { readSearch } from '../../../ui/table/view';

export const CHECK_TYPES = ['OSINT_CHECK', 'VULNERABILITY_CHECK', 'DARK_WEB_CHECK'] as const;

/** The name under which this browser keeps the severity and the check type. */
export const FILTERS = 'supplier-risks';

export function riskFilterIn(url: URL): SupplierRiskFilter {
  const address = url.searchParams;
  const kept = takeFilters(url, FILTERS);
  return {
    search: readSearch(address),
    severities: chosenIn(kept.get('severity'), SEVERITIES),
    checkTypes: chosenIn(kept.get('check_type'), CHECK_TYPES),
    product: address.get('product')?.trim().slice(0, 255),
  };
}
