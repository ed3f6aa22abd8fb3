import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import dnsPacket from 'dns-packet';
import { sql } from 'kysely';
import { SMTPServer } from 'smtp-server';
import { expect, it, onTestFinished } from 'vitest';
import { runDiagnostic } from '../../api/features/diagnostics/service';
import { SYSTEM } from '../../api/platform/access/actor';
import { openOutbound } from '../../api/platform/outbound/outbound';
import { readSettings } from '../../api/platform/settings/settings';
import { SOURCE_SETTINGS } from '../../api/platform/settings/sources';
import { diskStorage } from '../../api/platform/storage/disk';
import { Client } from '../harness/client';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { startTestServer } from '../harness/server';
import { serveForTest } from '../lab/web-server';
import { dataOf } from './support/replies';

/** The port of a server that has just been stopped. */
async function deadPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startResolver(knows: (name: string) => boolean) {
  const socket = createSocket('udp4').bind(0, '127.0.0.1');
  await once(socket, 'listening');
  socket.on('message', (message, { port, address }) => {
    const { id, questions } = dnsPacket.decode(message);
    const [{ name }] = questions;
    const answers = knows(name) ? [{ type: 'A', name, data: '192.0.2.1' }] : [];
    const flags = dnsPacket.RECURSION_AVAILABLE | (knows(name) ? 0 : 3);
    socket.send(
      dnsPacket.encode({ type: 'response', id, flags, questions, answers }),
      port,
      address,
    );
  });
  return { DNS_SERVERS: `127.0.0.1:${socket.address().port}`, stop: () => void socket.close() };
}

describeDemo(
  'diagnostics',
  (demo) => {
    const run = async (key: string, client = demo.staff) =>
      (await dataOf(client.post(`/v1/diagnostics/${key}`))).result;

    /** As a process with this environment would run it. */
    async function runWith(key, variables, services = {}) {
      const settings = readSettings({ OFFLINE: '1', ...variables });
      const own = { ...demo.services, settings, outbound: openOutbound(settings), ...services };
      return (await runDiagnostic(own, SYSTEM, key)).result;
    }

    const failure = (finding: string, remedy: string) => ({
      status: 'failed',
      finding: expect.stringContaining(finding),
      remedy: expect.stringContaining(remedy),
    });

    it('passes what works, tells what is not set up, and keeps the results', async () => {
      for (const key of ['database', 'workers', 'storage', 'mail', 'dns']) await run(key);
      const listed = await demo.staff.read('/v1/diagnostics');
      expect(
        listed.filter(({ result }) => result).map(({ key, result }) => `${key} ${result.status}`),
      ).toEqual([
        'database passed',
        'workers passed',
        'mail not_configured',
        'dns not_configured',
        'storage passed',
      ]);
      expect(await readdir(join(demo.services.settings.dataDir, 'media/diagnostics'))).toEqual([]);
    });

    it('greets the mail server over one connection, and sends nothing', async () => {
      const seen = [];
      const note =
        (what: string) =>
        (_first, _second, done = _second) =>
          void (seen.push(what), done());
      const server = new SMTPServer({
        disabledCommands: ['STARTTLS'],
        allowInsecureAuth: true,
        disableReverseLookup: true,
        onConnect: note('connection'),
        onMailFrom: note('message'),
        onAuth: ({ password }, _session, done) =>
          password === 'right' ? done(null, { user: 1 }) : done(new Error(`${password} is wrong`)),
      }).on('error', () => undefined);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      const { port } = server.server.address();
      const withPassword = (password: string) =>
        runWith('mail', { SMTP_URL: `smtp://me:${password}@127.0.0.1:${port}` });
      expect(await withPassword('right')).toMatchObject({ status: 'passed' });
      expect(seen).toEqual(['connection']);
      expect(await withPassword('hunter%402')).toMatchObject(
        failure('[redacted] is wrong', 'user name and password'),
      );
      await new Promise((resolve) => server.close(resolve));
      expect(await withPassword('right')).toMatchObject(
        failure('refused the connection', 'SMTP_URL'),
      );
    });

    it('tells a sound resolver from a lying, an ignorant and a dead one', async () => {
      for (const [knows, expected] of [
        [(name) => name === 'example.com', { status: 'passed' }],
        [() => true, failure('a name that does not exist', 'does not redirect')],
        [() => false, failure('no address for example.com', 'recursive resolver')],
      ]) {
        const { DNS_SERVERS, stop } = await startResolver(knows);
        expect(await runWith('dns', { DNS_SERVERS }).finally(stop)).toMatchObject(expected);
      }
      const { DNS_SERVERS, stop } = await startResolver(() => true);
      stop();
      expect(await runWith('dns', { DNS_SERVERS })).toMatchObject(failure('DNS', 'DNS_SERVERS'));
    });

    it('fails storage that cannot be written', async () => {
      const file = join(demo.services.settings.dataDir, 'not-a-folder');
      await writeFile(file, '');
      expect(await runWith('storage', {}, { storage: diskStorage(file) })).toMatchObject(
        failure('ENOTDIR', 'DATA_DIR'),
      );
    });

    it('asks only the sources that are on, each with its key and outside any transaction', async () => {
      const asked = [];
      let reply = [200, '{}'];
      let open = 0;
      const transact = (actor, work) => {
        open += 1;
        return demo.services.transact(actor, work).finally(() => (open -= 1));
      };
      const origin = await serveForTest((request, response) => {
        asked.push({
          open,
          hasKey: JSON.stringify([request.url, request.headers]).includes('the-key'),
        });
        response.writeHead(reply[0]).end(reply[1]);
      });
      for (const [source, { url, key }] of Object.entries(SOURCE_SETTINGS)) {
        const variables = { [url]: origin, AI_MODEL: 'any', ...(key && { [key]: 'the-key' }) };
        expect(await runWith(source, variables), source).toMatchObject({
          status: 'not_configured',
        });
        expect(asked, source).toEqual([]);
        await dataOf(demo.staff.put(`/v1/sources/${source}`, { enabled: true }));
        expect(await runWith(source, variables, { transact }), source).toMatchObject({
          status: 'passed',
        });
        expect(asked.splice(0), source).toEqual([{ open: 0, hasKey: Boolean(key) }]);
        await dataOf(demo.staff.put(`/v1/sources/${source}`, { enabled: false }));
      }

      await dataOf(demo.staff.put('/v1/sources/intelx', { enabled: true }));
      const ask = (INTELX_URL: string) => runWith('intelx', { INTELX_URL, INTELX_KEY: 'the-key' });
      expect(await runWith('intelx', { INTELX_URL: origin })).toMatchObject({
        status: 'not_configured',
        remedy: 'Set INTELX_KEY, and restart.',
      });
      for (const [answer, expected] of [
        [[401, ''], failure('status 401', 'INTELX_KEY')],
        [[404, ''], failure('status 404', 'INTELX_URL')],
        [[503, ''], failure('status 503', 'at the service')],
        [[200, '<html>'], failure('a web page', 'proxy')],
      ]) {
        reply = answer;
        expect(await ask(origin)).toMatchObject(expected);
      }
      expect(await ask(`http://127.0.0.1:${await deadPort()}`)).toMatchObject(
        failure('refused the connection', 'INTELX_URL'),
      );
    });

    it.skipIf(demo.engine !== 'postgres')(
      'fails an API with no worker, and a read-only database',
      async () => {
        const { databaseUrl, dataDir } = demo.services.settings;
        const variables = { DATABASE_URL: databaseUrl, DATA_DIR: dataDir, LOG_LEVEL: 'silent' };
        const api = await startTestServer(variables, { role: 'api' });
        onTestFinished(() => api.stop());
        const readOnly = (actor, work) =>
          api.services.transact(actor, async (scope) => {
            await sql`set transaction read only`.execute(scope.db);
            return work(scope);
          });
        expect(await runWith('database', {}, { transact: readOnly })).toMatchObject(
          failure('read-only', 'primary server'),
        );

        const staff = await Client.signedIn(api.url, 'admin@provider.example');
        await demo.services.close();
        demo.services.close = () => Promise.resolve();
        expect(await run('workers', staff)).toMatchObject(failure('No worker', '--role worker'));
      },
    );
  },
  ONE_ENGINE,
);
