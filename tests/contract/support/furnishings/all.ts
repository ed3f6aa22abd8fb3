import { attackVectors } from './attack-vectors';
import { brand } from './brand';
import { checks } from './checks';
import { commerce } from './commerce';
import { content } from './content';
import { credentials } from './credentials';
import { desk } from './desk';
import { feeds } from './feeds';
import { identity } from './identity';
import { integrations } from './integrations';
import { leaks } from './leaks';
import { notifications } from './notifications';
import { operations } from './operations';
import { people } from './people';
import { reports } from './reports';
import { scanners } from './scanners';
import { suppliers } from './suppliers';
import { surfaceWeb } from './surface-web';
import { takedowns } from './takedowns';

export const FURNISHINGS = [
  checks,
  scanners,
  brand,
  takedowns,
  feeds,
  people,
  surfaceWeb,
  leaks,
  attackVectors,
  suppliers,
  credentials,
  integrations,
  reports,
  desk,
  operations,
  identity,
  content,
  notifications,
  commerce,
];

/** Every feature's entries for one table of terms. */
export function termsOf(table: string) {
  return Object.assign({}, ...FURNISHINGS.map((furnishing) => furnishing[table]));
}
