import { brand } from './brand';
import { checks } from './checks';
import { scanners } from './scanners';
import { takedowns } from './takedowns';

export const FURNISHINGS = [checks, scanners, brand, takedowns];

/** Every feature's entries for one table of terms. */
export function termsOf(table: string) {
  return Object.assign({}, ...FURNISHINGS.map((furnishing) => furnishing[table]));
}
