import { z } from 'zod';
import { OutboundFailure } from '../../platform/outbound/failure';
import { DAY_MS, now } from '../../platform/time';
import { threatFox } from '../abuse-ch';
import type { FeedAdapter } from './adapter';

/** The service looks back no further. */
const MAX_DAYS = 7;

const bookmark = z.object({ since: z.iso.datetime() });

export const threatFoxAdapter: FeedAdapter = {
  name: 'ThreatFox',
  purpose: 'Lists the servers, domains and file hashes of malware families.',
  sends: 'Nothing about any company. Your key.',
  terms: 'It needs an abuse.ch key. Commercial use may need a paid subscription.',
  is_free: false,
  attribution: {
    text: 'Indicators from ThreatFox, by abuse.ch.',
    url: 'https://threatfox.abuse.ch',
  },
  everyMinutes: 60,
  restMinutes: 5,
  needsKey: true,
  async pull(pull) {
    const startedAt = now();
    const since = bookmark.safeParse(pull.bookmark).data?.since;
    const passed = since ? (Date.parse(startedAt) - Date.parse(since)) / DAY_MS : MAX_DAYS;
    const download = await pull.fetch('/', {
      headers: { 'auth-key': pull.key ?? '' },
      json: { query: 'get_iocs', days: Math.min(MAX_DAYS, Math.max(1, Math.ceil(passed))) },
    });
    // It also refuses with status 200.
    const status = /"query_status"\s*:\s*"(\w{1,50})"/.exec(download?.file.head ?? '')?.[1];
    if (status && !['ok', 'no_result'].includes(status))
      throw new OutboundFailure('malformed', `ThreatFox refused the query: ${status}.`);
    if (download) await pull.load(download, threatFox);
    await pull.remember({ since: startedAt });
  },
};
