import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import type { Child } from '../harness/child-process';
import { emptyDatabase, parapet } from './processes';

async function expectRefusal(child: Child, code: number, message: string) {
  const result = await child.result();
  expect(result).toEqual({ code, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
}

/** A port that is taken, by something that hangs up on every caller. */
async function takenPort() {
  const server = createServer((socket) => socket.end()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

describe('a command line that makes no sense', () => {
  it.each([
    ['launch', '"launch" is not a command.'],
    ['serve --demos', "Unknown option '--demos'"],
    ['serve now', "Unexpected argument 'now'"],
    ['serve --role web', '--role must be one of: gateway, api, worker.'],
    ['inspect', 'inspect takes one file.'],
  ])('%s exits with 2, the cause and the usage', async (line, cause) => {
    const child = parapet(line.split(' '), await emptyDatabase());
    await expectRefusal(child, 2, cause);
    expect(child.stderr).toContain('Usage: parapet');
  });
});

describe('a server that cannot start', () => {
  it.each([
    ['PORT', 'http', 'PORT must be a port number'],
    ['PUBLIC_URL', 'parapet.example', 'PUBLIC_URL must be an http:// or https:// address'],
    ['DATABASE_URL', 'parapet', 'DATABASE_URL must start with postgres://'],
    ['RATE_LIMIT', 'no', 'RATE_LIMIT must be "on" or "off"'],
    ['TRUST_PROXY', 'yes', 'TRUST_PROXY'],
  ])('names %s when it is "%s"', async (name, value, message) => {
    const variables = { ...(await emptyDatabase()), [name]: value };
    await expectRefusal(parapet(['serve'], variables), 1, message);
  });

  it.each([
    ['gateway', 'needs API_URL'],
    ['api', 'needs DATABASE_URL'],
    ['worker', 'needs DATABASE_URL'],
  ])('says what the %s role lacks', async (role, message) => {
    await expectRefusal(parapet(['serve', '--role', role], await emptyDatabase()), 1, message);
  });

  it('names a port that is taken', async () => {
    const port = await takenPort();
    const child = parapet(['serve'], { ...(await emptyDatabase()), PORT: String(port) });
    await expectRefusal(child, 1, `Cannot listen on 127.0.0.1 port ${port} (listen EADDRINUSE`);
  });

  it('names DATA_DIR when it cannot be a folder', async () => {
    const file = join((await emptyDatabase()).DATA_DIR, 'file');
    writeFileSync(file, '');
    await expectRefusal(parapet(['serve'], { DATA_DIR: file }), 1, 'DATA_DIR');
  });

  it('says that the database does not answer, and keeps its password out of it', async () => {
    const DATABASE_URL = `postgres://parapet:not-for-logs@127.0.0.1:${await takenPort()}/parapet`;
    const child = parapet(['serve'], { ...(await emptyDatabase()), DATABASE_URL });
    await expectRefusal(child, 1, 'Cannot connect to the database');
    expect(child.stderr).not.toContain('not-for-logs');
  });
});
