import { randomBytes, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { readSettings } from '../../api/platform/settings/settings';
import { diskStorage } from '../../api/platform/storage/disk';
import { openStorage } from '../../api/platform/storage/open';
import { s3Storage } from '../../api/platform/storage/s3';
import { tokenOf } from '../contract/support/credentials';
import { dataOf, outcomeOf } from '../contract/support/replies';
import { nucleiFile } from '../contract/support/scan-files';
import { NEW_PASSWORD, visitor } from '../contract/support/sign-in';
import { Client, DEMO_PASSWORD } from '../harness/client';
import { POSTGRES_URL } from '../harness/databases';
import { WEED } from '../harness/seaweed';
import { startCluster } from './cluster';
import { emptyDatabase, parapet } from './processes';

const PATIENTLY = { timeout: 60_000 };
const VIEWER = { query: '{ viewer { email } }' };

const linesOf = (servers) =>
  servers.flatMap(({ child }) =>
    child.stdout
      .split('\n')
      .slice(0, -1)
      .filter((line) => line.startsWith('{'))
      .map((line) => JSON.parse(line)),
  );

describe.skipIf(!POSTGRES_URL || !WEED)(
  'two of each role behind nginx (postgres, SeaweedFS)',
  () => {
    const stops = [];
    /** Whatever a test learns that no log may hold. */
    const secrets = [DEMO_PASSWORD, NEW_PASSWORD, 'an-smtp-password'];
    let cluster: Awaited<ReturnType<typeof startCluster>>;
    let admin: Client;

    /** The same login, at one process. */
    function adminAt({ url }) {
      const client = new Client(url);
      for (const [name, value] of admin.cookies) client.cookies.set(name, value);
      return client;
    }

    /** Everything that a subscription has sent so far, and whether it has ended in good order. */
    async function subscribe(url: string) {
      const query =
        'subscription { changes(filter: { types: [RISK] }) { changes { node { ... on Risk { name } } } } }';
      const cookie = [...admin.cookies].map((pair) => pair.join('=')).join('; ');
      const response = await fetch(`${url}/graphql?${new URLSearchParams({ query })}`, {
        headers: { cookie, accept: 'text/event-stream' },
      });
      const heard = { text: '', end: 'open' };
      response.body
        .pipeThrough(new TextDecoderStream())
        .pipeTo(new WritableStream({ write: (text) => void (heard.text += text) }))
        .then(
          () => (heard.end = 'closed'),
          () => (heard.end = 'cut'),
        );
      await expect.poll(() => heard.text, PATIENTLY).toContain('"changes"');
      return heard;
    }

    beforeAll(async () => {
      cluster = await startCluster((stop) => stops.unshift(stop));
      admin = await Client.signedIn(cluster.url, 'admin@globex.example');
      secrets.push(...admin.cookies.values());
      // The demo's users are sent no mail.
      const database = new pg.Client(cluster.backEnd.DATABASE_URL);
      await database.connect();
      await database
        .query(`update users set is_demo = false where email = 'user@acme.example'`)
        .finally(() => database.end());
    }, 300_000);
    afterAll(async () => {
      for (const stop of stops) await stop();
    });

    it('knows one login everywhere, by a secure cookie', async () => {
      for (const gateway of cluster.gateways)
        expect((await adminAt(gateway).graphql(VIEWER.query)).data.viewer.email).toBe(
          'admin@globex.example',
        );
      for (const api of cluster.apis)
        expect((await adminAt(api).get('/v1/users/me')).status).toBe(200);
      const { headers } = await (
        await visitor(cluster.url)
      ).post('/v1/login', { email: 'user@acme.example', password: DEMO_PASSWORD });
      expect(headers.get('set-cookie')).toMatch(/HttpOnly; Secure; SameSite=Lax/);
      expect(headers.get('strict-transport-security')).toBe('max-age=31536000');
    });

    it('gives from one API the file that the other took', async () => {
      const { company_uuid: uuid } = await admin.read('/v1/users/me');
      const fields = { resource: 'company', resource_uuid: uuid };
      const file = await dataOf(
        adminAt(cluster.apis[0]).upload('/v1/media', 'Kept in S3', fields, 'note.txt'),
      );
      expect((await adminAt(cluster.apis[1]).get(file.url)).text).toBe('Kept in S3');
      await dataOf(admin.delete(`/v1/media/${file.uuid}`));
      const left = await openStorage(readSettings(cluster.backEnd)).list(uuid);
      expect(left.filter(({ key }) => key.includes(file.uuid))).toEqual([]);
    });

    it('runs a job once, tells every subscriber, and logs it all under the id of its request', async () => {
      const streams = await Promise.all(
        [cluster, ...cluster.gateways].map(({ url }) => subscribe(url)),
      );
      const upload = await admin.upload(
        '/v1/imports',
        nucleiFile([{ name: 'Heard everywhere', host: 'a.example' }]),
      );
      for (const heard of streams)
        await expect.poll(() => heard.text, PATIENTLY).toContain('Heard everywhere');
      const jobsOf = ({ headers }) =>
        linesOf(cluster.workers)
          .filter(({ reqId }) => reqId === headers.get('x-request-id'))
          .map(({ job }) => job);
      // The second was queued by the first.
      await expect
        .poll(() => jobsOf(upload), PATIENTLY)
        .toEqual(expect.arrayContaining(['import', 'alert-dispatch']));
      expect(await admin.read(`/v1/imports/${upload.body.data.uuid}`)).toMatchObject({
        status: 'complete',
        created: 1,
      });

      const asked = await (
        await visitor(cluster.url)
      ).post('/graphql', {
        query:
          'mutation { passwordResetRequest(input: { email: "user@acme.example" }) { userErrors { code } } }',
      });
      expect(asked.body.errors).toBeUndefined();
      await expect
        .poll(() => jobsOf(asked).sort(), PATIENTLY)
        .toEqual(['mail-send', 'password-reset-request']);
      const id = asked.headers.get('x-request-id');
      for (const tier of [cluster.gateways, cluster.apis])
        expect(linesOf(tier).map(({ reqId }) => reqId)).toContain(id);
      expect(await cluster.nginxLog()).toContain(`"reqId":"${id}"`);
    });

    it('counts each limit once for all processes', async () => {
      const { token } = await tokenOf(admin);
      secrets.push(token);
      const left = [];
      for (let call = 0; call < 6; call += 1) {
        const { status, headers } = await new Client(cluster.gateways[call % 2].url, token).post(
          '/graphql',
          VIEWER,
        );
        left.push(`${status} ${headers.get('x-ratelimit-remaining')}`);
      }
      expect(left).toEqual(['200 3', '200 2', '200 1', '200 0', '429 0', '429 0']);

      const logins = await Promise.all(
        Array.from({ length: 40 }, (_, call) =>
          outcomeOf(
            adminAt(cluster.apis[call % 2]).send(
              'POST',
              '/v1/login',
              {},
              { 'x-forwarded-for': '192.0.2.7' },
            ),
          ),
        ),
      );
      expect(logins.filter((outcome) => outcome.startsWith('429'))).toHaveLength(10);
    });

    it('serves metrics with bounded labels, on their own port and for their token alone', async () => {
      const path = `/${randomUUID()}`;
      await admin.get(`/v1${path}`);
      const scrape = async (tier) => {
        const replies = tier.map(({ metricsUrl }) =>
          new Client(metricsUrl, cluster.backEnd.METRICS_TOKEN).get('/metrics'),
        );
        return (await Promise.all(replies)).map(({ text }) => text).join('');
      };
      const [gateways, apis, workers] = await Promise.all(
        [cluster.gateways, cluster.apis, cluster.workers].map(scrape),
      );
      expect(gateways).toContain('route="/graphql",status="429"');
      expect(gateways).toContain('parapet_ready{check="api",role="gateway"} 1');
      expect(apis).toContain('route="/v1/media/:uuid/download",status="200"');
      expect(apis).not.toMatch(/[\da-f]{8}-[\da-f]{4}-/);
      expect(apis).toContain('parapet_jobs_waiting{queue="import",role="api"} 0');
      expect(workers).toMatch(
        /parapet_job_duration_seconds_count\{.*queue="import",outcome="completed"/,
      );
      expect((await new Client(cluster.apis[0].metricsUrl).get('/metrics')).status).toBe(401);
      expect((await admin.get('/metrics')).text).not.toContain('parapet_');
    });

    it('copies media from disk, twice without harm, and lists past one page of S3', async () => {
      const variables = { ...cluster.backEnd, DATA_DIR: cluster.folder, S3_PREFIX: 'moved/here' };
      const [disk, bucket] = [
        diskStorage(join(cluster.folder, 'media')),
        openStorage(readSettings(variables)),
      ];
      const bytes = randomBytes(300_000);
      await disk.put('one/a.original', bytes);
      await disk.put('one-more/b.original', Buffer.alloc(0));
      await bucket.put('one-more/b.original', Buffer.alloc(0));
      expect(await parapet(['admin', 'copy-media'], variables).result()).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('Copied and read back: 1. Already in the bucket: 1.'),
      });
      expect((await bucket.read('one/a.original')).equals(bytes)).toBe(true);
      for (const name of 'bcde') await bucket.put(`one/${name}`, Buffer.alloc(0));
      expect(await s3Storage(readSettings(variables).s3, [], 2).list('one')).toHaveLength(5);
      await bucket.removeFolder('one');
      await bucket.remove('one/a.original');
      expect([await bucket.list('one'), await bucket.read('one/a.original')]).toEqual([
        [],
        undefined,
      ]);
      expect(await bucket.list('one-more')).toHaveLength(1);
      await expect(bucket.read('../one')).rejects.toThrow('not a storage key');
      const missing = openStorage(readSettings({ ...variables, S3_BUCKET: 'missing' }));
      await expect(missing.read('one/a.original')).rejects.toThrow('NoSuchBucket');
    });

    it('is backed up from S3 while it serves, and restored into another folder of the bucket', async () => {
      const { company_uuid: uuid } = await admin.read('/v1/users/me');
      const fields = { resource: 'company', resource_uuid: uuid };
      const kept = await dataOf(admin.upload('/v1/media', 'Backed up', fields, 'kept.txt'));
      const file = join(cluster.folder, 'backup.tar.gz');
      const sound = { code: 0, stderr: '' };
      expect(await parapet(['backup', file], cluster.backEnd).result()).toMatchObject(sound);
      const { DATA_DIR } = await emptyDatabase();
      const copy = { ...cluster.backEnd, DATA_DIR, DATABASE_URL: '', S3_PREFIX: 'restored' };
      expect(await parapet(['restore', file], copy).result()).toMatchObject(sound);
      const bytes = await openStorage(readSettings(copy)).read(`${uuid}/${kept.uuid}.original`);
      expect(String(bytes)).toBe('Backed up');
    });

    it('refuses a worker with another secret key, or with the wrong key to the bucket', async () => {
      const refusals = await Promise.all(
        [{ SECRET_KEY: 'k'.repeat(32) }, { S3_SECRET_ACCESS_KEY: 'wrong' }].map((change) =>
          parapet(['serve', '--role=worker'], { ...cluster.backEnd, ...change }).result(),
        ),
      );
      expect(refusals).toMatchObject([
        { code: 1, stderr: expect.stringContaining('a secret key that this process lacks') },
        { code: 1, stderr: expect.stringMatching(/^Cannot keep files in .*SignatureDoesNotMatch/) },
      ]);
    });

    it('loses no write while one process of each role stops', async () => {
      const leaving = [cluster.gateways[0], cluster.apis[0], cluster.workers[0]];
      const heard = await subscribe(leaving[0].url);
      let isOver = false;
      const replies = [];
      const writers = [1, 2, 3].map(async () => {
        for (; !isOver; await setTimeout(20)) {
          const query = `mutation { tagCreate(input: { name: "t-${randomUUID()}" }) { tag { name } } }`;
          replies.push(await admin.graphql(query).catch(String));
        }
      });
      const endings = Promise.all(leaving.map(({ child }) => child.stop()));
      const readiness = async ({ url }) => (await new Client(url).get('/readyz')).body.message;
      await Promise.all(
        leaving.map((one) =>
          expect
            .poll(() => readiness(one), { interval: 20, timeout: 10_000 })
            .toBe('This server is stopping.'),
        ),
      );
      expect(await endings).toEqual(Array(3).fill({ code: 0, signal: null }));
      isOver = true;
      await Promise.all(writers);
      expect(replies.filter((reply) => !reply.data?.tagCreate?.tag)).toEqual([]);
      expect((await admin.get('/v1/tags?search=t-')).body.meta.total).toBeGreaterThanOrEqual(
        replies.length,
      );
      expect(heard).toMatchObject({
        end: 'closed',
        text: expect.stringContaining('UPSTREAM_UNAVAILABLE'),
      });
      expect((await admin.get('/readyz')).status).toBe(200);
    });

    it('says that S3 is down, and goes on without it', async () => {
      const { company_uuid: uuid } = await admin.read('/v1/users/me');
      expect((await new Client(cluster.workers[1].url).get('/readyz')).body).toEqual({
        status: 'ok',
        checks: { database: 'ok', jobs: 'ok', storage: 'ok' },
      });
      await cluster.s3.stop();
      const upload = admin.upload(
        '/v1/media',
        'Lost',
        { resource: 'company', resource_uuid: uuid },
        'lost.txt',
      );
      expect(await outcomeOf(upload)).toBe('503 STORAGE_UNAVAILABLE');
      expect(JSON.stringify(await admin.read('/v1/media'))).not.toContain('lost.txt');
      const readiness = () => new Client(cluster.apis[1].url).get('/readyz');
      await expect
        .poll(readiness, { ...PATIENTLY, interval: 500 })
        .toMatchObject({ status: 200, body: { status: 'degraded' } });
    });

    it('has logged no password, token, cookie, link or key', async () => {
      const { link, query } = await cluster.mailbox.take('user@acme.example', '');
      const { pathname, search } = new URL(link);
      const user = await visitor(cluster.url);
      await user.get(pathname + search);
      await dataOf(
        user.post(`/v1${pathname}`, {
          ...query,
          password: NEW_PASSWORD,
          password_confirm: NEW_PASSWORD,
        }),
      );
      await user.graphql(
        `mutation { sessionCreate(input: { email: "user@acme.example", password: "${NEW_PASSWORD}" }) { userErrors { code } } }`,
      );

      const { SECRET_KEY, S3_SECRET_ACCESS_KEY, METRICS_TOKEN, DATABASE_URL } = cluster.backEnd;
      secrets.push(pathname.split('/').at(-1), query.signature, ...user.cookies.values());
      secrets.push(SECRET_KEY, S3_SECRET_ACCESS_KEY, METRICS_TOKEN, new URL(DATABASE_URL).password);
      const all = [...cluster.gateways, ...cluster.apis, ...cluster.workers];
      const logged = JSON.stringify(linesOf(all)) + (await cluster.nginxLog());
      expect(logged).toContain('/v1/password-reset/');
      expect(secrets.filter((secret) => logged.includes(secret))).toEqual([]);
      expect(all.map(({ child }) => child.stderr).join('')).toBe('');
    });
  },
);
