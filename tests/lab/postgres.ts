import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import pg from 'pg';
import { Child } from '../harness/child-process';

const DEBIAN = '/usr/lib/postgresql';

/** Debian keeps the server's programs off PATH. */
export const POSTGRES_PROGRAMS = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN) : []).map((version) => join(DEBIAN, version, 'bin')),
  ...(process.env.PATH ?? '').split(':'),
].find((folder) => existsSync(join(folder, 'initdb')));

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A cluster of one test's own, with PostgreSQL's default settings and a user who is no superuser. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'parapet-postgres-'));
  const ids = owner();
  if (ids) chownSync(folder, ids.uid, ids.gid);
  const run = (program: string, args: string) =>
    new Child(join(POSTGRES_PROGRAMS, program), args.split(' '), { ...ids, cwd: folder });
  const made = await run('initdb', '-D data -U postgres -E UTF8 --locale=C -A trust -N').result();
  if (made.code !== 0) throw new Error(`initdb failed: ${made.stderr}`);

  const port = await freePort();
  let server: Child;
  async function administer(statement: string) {
    const client = new pg.Client({ host: '127.0.0.1', port, user: 'postgres' });
    await client.connect();
    await client.query(statement).finally(() => client.end());
  }
  async function start() {
    server = run('postgres', `-D data -h 127.0.0.1 -p ${port} -c unix_socket_directories=`);
    for (let waited = 0; !server.stderr.includes('ready to accept connections'); waited += 50) {
      if (waited > 60_000) throw new Error(`PostgreSQL did not start:\n${server.stderr}`);
      await setTimeout(50);
    }
  }
  await start();
  await administer('create role parapet login createrole');
  await administer('create database parapet owner parapet');
  return {
    url: `postgres://parapet@127.0.0.1:${port}/parapet`,
    start,
    /** `immediate` is a crash: the next start recovers from the log. */
    stop: (mode: 'fast' | 'immediate') => server.stop(mode === 'fast' ? 'SIGINT' : 'SIGQUIT'),
    async remove() {
      await server.stop('SIGQUIT');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
