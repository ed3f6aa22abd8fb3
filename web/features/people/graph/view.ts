import { SEVERITIES, type Severity } from '../../../ui/badges';
import { chosenIn } from '../../../ui/table/filters';
import { IDENTITY_TYPES, type IdentityType } from '../labels';

export const LIMITS = [5, 10, 20, 50, 100, 500, 1000];
const DEFAULT_LIMIT = 100;

/** The name under which this browser keeps the severity filter. */
export const FILTERS = 'people-graph';

export interface View {
  limit: number;
  severities: Severity[];
  identityTypes: IdentityType[];
}

export function viewOf(address: URLSearchParams, kept: URLSearchParams): View {
  const limit = Number(address.get('limit'));
  const types = chosenIn(address.get('identity_type'), IDENTITY_TYPES);
  return {
    limit: LIMITS.includes(limit) ? limit : DEFAULT_LIMIT,
    severities: chosenIn(kept.get('severity'), SEVERITIES),
    identityTypes: types.length > 0 ? types : [...IDENTITY_TYPES],
  };
}
