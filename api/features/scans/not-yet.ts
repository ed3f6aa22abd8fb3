import type { Check } from '../../checks/engine/check';
import type { ProviderRange } from '../sources/tables';

export const CHECKS: Check[] = [];
export const fetchAwsRanges = (_context: unknown): Promise<ProviderRange[]> =>
  Promise.reject(new Error('No list.'));
export const fetchCloudflareRanges = fetchAwsRanges;
