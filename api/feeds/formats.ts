import { threatFox, urlhaus } from './abuse-ch';
import { attack } from './attack';
import { cveRecord } from './cve-record';
import { epss } from './epss';
import type { FeedFormat } from './feed-format';
import { hibp } from './hibp';
import { kev } from './kev';
import { leakGroups, leakPosts } from './leak-sites';
import { misp } from './misp';
import { nvd } from './nvd';

/** The first one that recognises a file reads it. */
export const FEED_FORMATS: FeedFormat[] = [
  kev,
  nvd,
  cveRecord,
  attack,
  misp,
  hibp,
  leakPosts,
  leakGroups,
  threatFox,
  epss,
  urlhaus,
];
