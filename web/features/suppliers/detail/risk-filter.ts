import type { SupplierRiskFilter } from '../../../__generated__/SupplierScreenQuery.graphql';
import { SEVERITIES } from '../../../ui/badges';
import { chosenIn } from '../../../ui/table/filters';
import { readSearch } from '../../../ui/table/view';

export const CHECK_TYPES = ['OSINT_CHECK', 'VULNERABILITY_CHECK', 'DARK_WEB_CHECK'] as const;

export function riskFilterIn({ searchParams: address }: URL): SupplierRiskFilter {
  return {
    search: readSearch(address),
    severities: chosenIn(address.get('level'), SEVERITIES),
    checkTypes: chosenIn(address.get('check'), CHECK_TYPES),
    product: address.get('product')?.trim().slice(0, 255),
  };
}
