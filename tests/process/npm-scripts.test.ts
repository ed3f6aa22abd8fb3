import { describe, expect, it, onTestFinished } from 'vitest';
import { ROOT } from '../../scripts/checkout.js';
import { fixturePath } from '../fixtures/scratch-files';
import { RUNNING_AT, serverEnvironment, SETUP_LINK, type Variables } from '../harness/built-server';
import { Child } from '../harness/child-process';
import { Client } from '../harness/client';
import { emptyDatabase } from './processes';

function npm(args: string[], variables: Variables = {}, cwd = ROOT) {
  const env = serverEnvironment({ npm_config_update_notifier: 'false', ...variables });
  const child = new Child('npm', args, { cwd, env });
  onTestFinished(async () => void (await child.stop()));
  return child;
}

describe('npm run -s cli', () => {
  const inspect = (file: string) =>
    npm(['run', '-s', 'cli', '--', 'inspect', file, '--json'], {}, fixturePath('.')).result();

  it("reads a path from where the user stands, and prints only the command's output", async () => {
    const { code, stdout } = await inspect('nmap.xml');
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ format: 'nmap' });
  });

  it("keeps the command's exit code", async () => {
    expect(await inspect('absent.xml')).toMatchObject({ code: 2, stdout: '' });
  });
});

describe('npm start', () => {
  it('passes on its arguments, and takes the server with it when it is stopped', async () => {
    const start = npm(['start', '--', '--demo'], await emptyDatabase());
    const url = await start.printed(RUNNING_AT);
    await start.printed(/Demo logins/);
    await start.stop('SIGTERM');
    await expect(fetch(`${url}/healthz`)).rejects.toThrow('fetch failed');
  });
});

describe('npm run dev', () => {
  it('serves every tier on one port, with a sign-in that needs no password', async () => {
    const dev = npm(['run', 'dev'], await emptyDatabase());
    const link = new URL(await dev.printed(SETUP_LINK));
    const client = new Client(link.origin);
    expect(await (await fetch(link)).text()).toContain('/@vite/client');

    await client.get('/sanctum/csrf-cookie');
    const admin = {
      token: link.searchParams.get('token'),
      first_name: 'First',
      last_name: 'Admin',
      email: 'first@operator.example',
      password: 'A-long-password-1',
      company_name: 'Operator',
    };
    const setup = await client.send('POST', '/v1/setup', admin, { origin: link.origin });
    expect(setup.status).toBe(201);

    const developer = new Client(link.origin);
    await developer.get('/sanctum/csrf-cookie');
    expect((await developer.get('/v1/dev/login')).status).toBe(302);
    const { data } = await developer.graphql('{ viewer { email } }');
    expect(data).toEqual({ viewer: { email: admin.email } });

    await dev.stop('SIGTERM');
    await expect(fetch(link)).rejects.toThrow('fetch failed');
  });
});
