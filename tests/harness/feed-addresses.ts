import { FEED_SETTINGS } from '../../api/platform/settings/sources';

/** Points every feed at a path of its own under one loopback address. */
export function feedAddresses(origin = 'http://127.0.0.1:9') {
  return Object.fromEntries(
    Object.entries(FEED_SETTINGS).map(([key, { url }]) => [url, `${origin}/${key}`]),
  );
}
