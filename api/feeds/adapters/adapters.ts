import { FEED_SETTINGS, keysOf } from '../../platform/settings/sources';
import type { FeedKey } from '../feed-format';
import type { FeedAdapter } from './adapter';
import { attackAdapter } from './attack';
import { cveListAdapter } from './cve-list';
import { epssAdapter } from './epss';
import { hibpBreachesAdapter } from './hibp-breaches';
import { kevAdapter } from './kev';
import { mispAdapter } from './misp';
import { nvdAdapter } from './nvd';
import { ransomwareLiveAdapter } from './ransomware-live';
import { threatFoxAdapter } from './threatfox';
import { urlhausAdapter } from './urlhaus';

export const FEED_KEYS = keysOf(FEED_SETTINGS);

export const FEEDS: Record<FeedKey, FeedAdapter> = {
  kev: kevAdapter,
  epss: epssAdapter,
  nvd: nvdAdapter,
  cve_list: cveListAdapter,
  attack: attackAdapter,
  misp: mispAdapter,
  hibp_breaches: hibpBreachesAdapter,
  ransomware_live: ransomwareLiveAdapter,
  urlhaus: urlhausAdapter,
  threatfox: threatFoxAdapter,
};
