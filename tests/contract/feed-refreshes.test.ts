import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { feedScheduleJob } from '../../api/features/feeds/refreshing/schedule';
import { FEED_KEYS } from '../../api/feeds/adapters/adapters';
import { FEED_SETTINGS } from '../../api/platform/settings/sources';
import * as files from '../fixtures/feed-files';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { feedAddresses } from '../harness/feed-addresses';
import { startFeedServer, type Answer, type FeedRequest } from '../lab/feed-server';
import { rowsOf } from './support/accounts';
import { dataOf, outcomeOf } from './support/replies';

const { FEED_FILES, cveId } = files;
const KEY = 'invented/key+1';
const hoursAgo = (hours: number) => new Date(Date.now() - hours * 3_600_000).toISOString();
const delta = (hours: number, ...numbers: number[]) => ({
  fetchTime: hoursAgo(hours),
  new: numbers.map((number) => ({ cveId: cveId(number) })),
  updated: [],
});

/** How each service answers when it is well, and when it has nothing to tell. */
const SERVICES: Record<string, { full: Answer; empty: Answer }> = {
  kev: { full: () => files.kevFile([1, 2, 3, 4, 5]), empty: () => files.kevFile([]) },
  epss: { full: () => ({ body: gzipSync(FEED_FILES.epss) }), empty: () => files.epssFile({}) },
  nvd: { full: () => FEED_FILES.nvd, empty: () => files.nvdFile([]) },
  cve_list: {
    full: ({ path }) =>
      path === '/deltaLog.json' ? JSON.stringify([delta(20, 4)]) : FEED_FILES.cve,
    empty: () => '[]',
  },
  attack: { full: () => FEED_FILES.attack, empty: () => files.attackFile([]) },
  misp: { full: () => FEED_FILES.misp, empty: () => files.mispFile([]) },
  hibp_breaches: { full: () => FEED_FILES.hibp, empty: () => '[]' },
  ransomware_live: {
    full: ({ path }) => FEED_FILES[path === '/groups' ? 'ransomware-groups' : 'ransomware-posts'],
    empty: () => '[]',
  },
  urlhaus: { full: () => FEED_FILES.urlhaus, empty: () => files.urlhausFile([]) },
  threatfox: {
    full: () => FEED_FILES.threatfox,
    empty: () => '{"query_status": "no_result", "data": "Nothing"}',
  },
};

// A server for each feed, as requests are paced by host.
const servers = Object.fromEntries(
  await Promise.all(FEED_KEYS.map(async (key) => [key, await startFeedServer()])),
);
afterAll(() => Promise.all(Object.values(servers).map((server) => server.stop())));

const variables = {
  ...Object.fromEntries(
    FEED_KEYS.map((key) => [
      FEED_SETTINGS[key].url,
      feedAddresses(servers[key].origin)[FEED_SETTINGS[key].url],
    ]),
  ),
  NVD_KEY: KEY,
  URLHAUS_KEY: KEY,
  THREATFOX_KEY: KEY,
};

describeDemo(
  'feed refreshes',
  (demo) => {
    const feedOf = async (key: string) =>
      (await demo.staff.read('/v1/feeds')).find((feed) => feed.key === key);
    const ended = (key: string) =>
      vi.waitUntil(async () => !(await feedOf(key)).is_refreshing, {
        timeout: 60_000,
        interval: 150,
      });
    const forget = (key: string) =>
      rowsOf(demo, 'update feed_states set bookmark = null where key = $1', [key]);
    const turn = (key: string, enabled: boolean) =>
      dataOf(demo.staff.put(`/v1/sources/${key}`, { enabled }));
    const cveOf = (number: number) =>
      demo.staff.read(`/v1/global-intel/vulnerabilities/${cveId(number)}`);

    async function refresh(key: string, answer: Answer) {
      servers[key].answer(answer);
      await rowsOf(demo, 'update sources set last_succeeded_at = null where key = $1', [key]);
      await dataOf(demo.staff.post(`/v1/feeds/${key}/refresh`));
      await ended(key);
      const source = (await demo.staff.read('/v1/sources')).find((one) => one.key === key);
      const requests: FeedRequest[] = [...servers[key].requests];
      return {
        status: source.status,
        error: source.last_error,
        entries: (await feedOf(key)).entry_count,
        requests,
      };
    }

    describe('by the schedule', () => {
      it('asks only a feed that is on and due, and only for staff', async () => {
        const tick = async () => {
          await feedScheduleJob.run(demo.services, undefined);
          await ended('misp');
          return Object.values(servers).flatMap(({ requests }) => requests.map(({ feed }) => feed));
        };
        servers.misp.answer(SERVICES.misp.full);
        expect(await tick()).toEqual([]);
        expect(await outcomeOf(demo.staff.post('/v1/feeds/misp/refresh'))).toBe(
          '422 SOURCE_DISABLED',
        );
        await turn('misp', true);
        expect(await outcomeOf(demo.acmeAdmin.post('/v1/feeds/misp/refresh'))).toBe(
          '403 FORBIDDEN',
        );
        expect(await tick()).toEqual(['misp']);
        expect(await tick()).toEqual(['misp']);
        // A run whose server died is taken over.
        await rowsOf(
          demo,
          `update feed_states set next_refresh_at = now(), run_uuid = gen_random_uuid(), heartbeat_at = now() - interval '1 hour'`,
        );
        expect(await tick()).toEqual(['misp', 'misp']);
      });
    });

    describe('of every feed', () => {
      beforeAll(() => Promise.all(FEED_KEYS.map((key) => turn(key, true))));

      it.concurrent.each(FEED_KEYS)(
        '%s loads, waits when told to, and keeps its data through every failure',
        async (key) => {
          const { full, empty } = SERVICES[key];
          const loaded = await refresh(key, (request) =>
            servers[key].requests.length === 1
              ? { status: 429, headers: { 'retry-after': '2' } }
              : full(request),
          );
          expect(loaded).toMatchObject({ status: 'OK', error: null });
          expect(loaded.entries).toBeGreaterThan(0);
          expect(loaded.requests[1].at - loaded.requests[0].at).toBeGreaterThan(1900);

          const { entries } = loaded;
          expect(await refresh(key, empty)).toMatchObject({ status: 'OK', entries });
          const whole = async (request) => {
            const reply = await full(request);
            return typeof reply === 'string' ? { body: reply } : reply;
          };
          for (const [answer, cause] of [
            [() => '', /sent an empty reply/],
            [() => ({ status: 401 }), /status 401\. Check the key/],
            [() => '<!doctype html><title>Sorry</title>', /a web page instead of data/],
            [() => '{"error": "Try later"}', /form/],
            [
              async (request) => ({ ...(await whole(request)), isCut: true }),
              /connection|could not be understood/,
            ],
          ]) {
            expect(await refresh(key, answer)).toMatchObject({
              status: 'ERROR',
              entries,
              error: expect.stringMatching(cause),
            });
          }
        },
        120_000,
      );
    });

    describe('in detail', () => {
      it('sends each key where its service wants it, and logs none', async () => {
        expect(servers.nvd.requests[0].headers.apikey).toBe(KEY);
        expect(servers.threatfox.requests[0].headers['auth-key']).toBe(KEY);
        expect(JSON.parse(servers.threatfox.requests[0].body)).toEqual({
          query: 'get_iocs',
          days: 1,
        });
        const { requests } = await refresh('urlhaus', ({ query }) => ({
          status: 401,
          body: `No such key as ${query.get('auth-key')}`,
        }));
        expect(requests[0].query.get('auth-key')).toBe(KEY);
        const logs = await demo.staff.get('/v1/external-search-sources/request-logs?limit=1000');
        expect(logs.text).toContain('recent.csv?auth-key=[redacted]');
        expect(logs.text + (await demo.staff.get('/v1/sources')).text).not.toMatch(
          /invented(\/|%2F)key/,
        );
      });

      it('stores nothing of a reply that is damaged at its end', async () => {
        const many = files.kevFile(Array.from({ length: 700 }, (_, index) => 1000 + index));
        expect(await refresh('kev', () => many.slice(0, -20))).toMatchObject({
          entries: 5,
          error: expect.stringMatching(/truncated/),
        });
        const zipped = gzipSync(files.epssFile({ 1: 0.1 })).subarray(0, -4);
        expect((await refresh('epss', () => ({ body: zipped }))).error).toMatch(/cut short/);
        expect((await cveOf(1)).epss.probability).toBe(0.9);
      });

      it('drops what a whole list has withdrawn, unless too much is missing, and asks by ETag', async () => {
        expect((await refresh('kev', () => files.kevFile([1]))).entries).toBe(5);
        expect(
          (
            await refresh('kev', () => ({
              body: files.kevFile([1, 2, 3, 4]),
              headers: { etag: '"4"' },
            }))
          ).entries,
        ).toBe(4);
        expect((await cveOf(5)).exploitation).toBeNull();
        expect(
          await refresh('kev', ({ headers }) => ({
            status: headers['if-none-match'] === '"4"' ? 304 : 500,
          })),
        ).toMatchObject({ status: 'OK', entries: 4 });
      });

      it('pages through NVD, goes on from a failed page, and then asks only for changes', async () => {
        const all = [11, 12, 13, 14, 15].map((number) => files.nvdCve(number));
        const startOf = ({ query }) => Number(query.get('startIndex'));
        const page = (request, list = all) =>
          files.nvdFile(list.slice(startOf(request), startOf(request) + 2), list.length);
        await forget('nvd');
        const broken = await refresh('nvd', (request) =>
          startOf(request) === 4 ? { status: 403 } : page(request),
        );
        expect([broken.requests.map(startOf), broken.entries]).toEqual([[0, 2, 4], 6]);
        expect(broken.error).toMatch(/too many requests/);
        const resumed = await refresh('nvd', (request) =>
          request.query.has('lastModStartDate') ? files.nvdFile([]) : page(request),
        );
        expect(resumed).toMatchObject({ status: 'OK', entries: 7 });
        expect(
          resumed.requests.map((request) => [
            startOf(request),
            request.query.has('lastModEndDate'),
          ]),
        ).toEqual([
          [4, false],
          [0, true],
        ]);

        // The first of these changes again, and so leaves the span after its first page.
        const changed = [21, 22, 23, 24, 25].map((number) => files.nvdCve(number));
        const shifting = await refresh('nvd', (request) =>
          page(request, changed.slice(servers.nvd.requests.length > 1 ? 1 : 0)),
        );
        expect(shifting.entries).toBe(12);

        await rowsOf(demo, `update feed_states set bookmark = $1 where key = 'nvd'`, [
          { since: hoursAgo(200 * 24) },
        ]);
        const { requests } = await refresh('nvd', SERVICES.nvd.empty);
        const days = requests.map(
          ({ query }) =>
            (Date.parse(query.get('lastModEndDate')) - Date.parse(query.get('lastModStartDate'))) /
            86_400_000,
        );
        expect(days.map(Math.round)).toEqual([119, 81]);
      }, 60_000);

      it('stops at the next page when the feed is turned off', async () => {
        const { requests, error } = await refresh('nvd', async () => {
          await turn('nvd', false);
          return files.nvdFile([files.nvdCve(31)], 50);
        });
        expect([requests.length, error]).toEqual([1, null]);
      });

      it('fetches each changed CVE record once, oldest first, and none again', async () => {
        const log = JSON.stringify([delta(1, 2042, 41), delta(2, 41, 43), delta(40, 44)]);
        const answer = ({ path }) => {
          const number = Number(/(\d+)\.json/.exec(path)?.[1]);
          if (number === 43) return { status: 404 };
          return number ? files.cveRecordFile(number) : log;
        };
        const pathsOf = async () =>
          (await refresh('cve_list', answer)).requests.map(({ path }) => path);
        expect(await pathsOf()).toEqual([
          '/deltaLog.json',
          '/2098/0xxx/CVE-2098-0041.json',
          '/2098/0xxx/CVE-2098-0043.json',
          '/2098/2xxx/CVE-2098-2042.json',
        ]);
        expect(await pathsOf()).toEqual(['/deltaLog.json']);
      });

      it("reads all three ATT&CK domains, and leak sites' history a month at a time", async () => {
        const { requests } = await refresh('attack', SERVICES.attack.full);
        expect(requests.map(({ path }) => path.split('/')[1])).toEqual([
          'enterprise-attack',
          'mobile-attack',
          'ics-attack',
        ]);
        await forget('ransomware_live');
        const monthOf = async () => {
          const outcome = await refresh('ransomware_live', (request) =>
            request.path.startsWith('/victims')
              ? { status: 404 }
              : SERVICES.ransomware_live.full(request),
          );
          expect(outcome.status).toBe('OK');
          const [, , year, month] = outcome.requests[1].path.split('/').map(Number);
          return year * 12 + month;
        };
        expect((await monthOf()) - (await monthOf())).toBe(1);
        expect(await outcomeOf(demo.staff.post('/v1/feeds/ransomware_live/refresh'))).toBe(
          '422 TOO_SOON',
        );
      });

      it("passes on ThreatFox's refusal, expires old indicators, and keeps away for a long Retry-After", async () => {
        expect(
          (await refresh('threatfox', () => '{"query_status": "unknown_auth_key"}')).error,
        ).toBe('ThreatFox refused the query: unknown_auth_key.');
        await rowsOf(
          demo,
          `update indicators set stored_at = now() - interval '1 year' where malware = 'Ember Bot'`,
        );
        expect((await refresh('threatfox', SERVICES.threatfox.empty)).entries).toBe(2);
        const held = await refresh('threatfox', () => ({
          status: 429,
          headers: { 'retry-after': '3600' },
        }));
        expect([held.requests.length, held.error]).toEqual([
          1,
          expect.stringMatching(/next 60 min/),
        ]);
      });
    });
  },
  ONE_ENGINE,
  () => variables,
);
