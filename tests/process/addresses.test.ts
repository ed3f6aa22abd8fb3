import { beforeAll, describe, expect, it } from 'vitest';
import manifest from '../../package.json';
import { RUNNING_AT, spawnParapet } from '../harness/built-server';
import { Client } from '../harness/client';
import { copyOf } from '../harness/templates';

let visitor: Client;

beforeAll(async () => {
  const database = await copyOf('demo');
  // The development sign-in depends on the command that was run, never on NODE_ENV.
  const variables = { ...database.variables, NODE_ENV: 'development' };
  const server = spawnParapet(['serve'], variables);
  visitor = new Client(await server.printed(RUNNING_AT));
  return () => server.stop().finally(database.drop);
});

describe('the built server', () => {
  it.each(['/healthz', '/readyz'])('answers %s without a login', async (path) => {
    expect(await visitor.get(path)).toMatchObject({ status: 200, body: { status: 'ok' } });
  });

  it('gives its version, uncached', async () => {
    const { body, headers } = await visitor.get('/meta.json');
    expect(body).toEqual({ version: manifest.version });
    expect(headers.get('cache-control')).toBe('no-store');
  });

  it('has no sign-in without a password', async () => {
    expect((await visitor.get('/v1/dev/login')).status).toBe(404);
    expect((await visitor.get('/v1/users/me')).status).toBe(401);
  });

  it("serves the web app at the app's own addresses, and its scripts for good", async () => {
    const page = await visitor.get('/risks');
    expect(page.headers.get('cache-control')).toBe('no-cache');
    const [, script] = /src="(\/static\/[^"]+)"/.exec(page.text) ?? [];
    expect((await visitor.get(script)).headers.get('cache-control')).toContain('immutable');
    expect((await visitor.get('/static/gone.js')).status).toBe(404);
  });
});
