import { describe, expect, it } from 'vitest';
import { Client } from '../harness/client';
import { emptyDatabase, parapet, serve } from './processes';

describe('the embedded database', () => {
  it('admits one process, and keeps an acknowledged write when that one is killed', async () => {
    const database = await emptyDatabase();
    const first = await serve(database, '--demo');

    expect(await parapet(['serve'], database).result()).toEqual({
      code: 1,
      stdout: '',
      stderr: `Another Parapet process is using ${database.DATA_DIR}. Stop it, or set DATA_DIR to another folder.\n`,
    });

    const before = await Client.signedIn(first.url, 'admin@acme.example');
    const written = await before.post('/v1/tags', { name: 'Written before the crash' });
    expect(await first.server.stop('SIGKILL')).toEqual({ code: null, signal: 'SIGKILL' });
    expect(written.status).toBe(201);

    const second = await serve(database);
    const after = await Client.signedIn(second.url, 'admin@acme.example');
    expect(await after.read(`/v1/tags?uuids=${written.body.data.uuid}`)).toMatchObject([
      { name: 'Written before the crash' },
    ]);
  });
});

describe('a signal to stop', () => {
  it('ends the process with code 0, just after the start or with a client connected', async () => {
    const database = await emptyDatabase();
    const first = await serve(database);
    expect(await first.server.stop('SIGTERM')).toEqual({ code: 0, signal: null });

    const second = await serve(database);
    expect((await new Client(second.url).get('/readyz')).status).toBe(200);
    expect(await second.server.stop('SIGINT')).toEqual({ code: 0, signal: null });

    for (const { server } of [first, second]) {
      expect(server.stderr).toBe('');
      expect(server.stdout).not.toContain('"level"');
    }
  });
});
