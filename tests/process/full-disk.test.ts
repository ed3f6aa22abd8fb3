import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { PARAPET_BIN } from '../../scripts/checkout.js';
import { query } from '../contract/support/backups';
import { outcomeOf } from '../contract/support/replies';
import { RUNNING_AT, serverEnvironment } from '../harness/built-server';
import { Child } from '../harness/child-process';
import { emptyDatabase, parapet, serve } from './processes';
import { expectKept, firstAdminOf, movedTo, PATIENTLY, startWriting } from './writing';

const SIZE_MB = 160;
const TMPFS = 0x01021994;
const NAMESPACE = process.getuid?.() === 0 ? ['--mount'] : ['--mount', '--map-root-user'];
const CAN_MOUNT =
  spawnSync('unshare', [...NAMESPACE, 'mount', '-t', 'tmpfs', 'tmpfs', tmpdir()]).status === 0;

/** Stands in for a large import: one tag's name writes more log than the log's files have room for. */
const LARGE_WRITE = `
  create function write_much() returns trigger language plpgsql security definer as $$ begin
    perform pg_logical_emit_message(true, 'test', repeat('x', 1000000)) from generate_series(1, 50);
    return new;
  end $$;
  create trigger write_much before insert on tags for each row when (new.name = 'Large')
    execute function write_much()`;

/** Serves a copy of a data directory from a small disk, which only that process has mounted. */
async function serveOnSmallDisk(original: string) {
  const { DATA_DIR } = await emptyDatabase();
  const script = `mount -t tmpfs -o size=${SIZE_MB}m tmpfs "$DATA_DIR" && cp -a "$0/." "$DATA_DIR" && exec "$@"`;
  const command = ['sh', '-c', script, original, process.execPath, PARAPET_BIN, 'serve'];
  const server = new Child('unshare', [...NAMESPACE, ...command], {
    env: serverEnvironment({ DATA_DIR }),
  });
  onTestFinished(async () => void (await server.stop('SIGKILL')));
  const url = await server.printed(RUNNING_AT);
  const disk = `/proc/${server.pid}/root${DATA_DIR}`;
  const filler = join(disk, 'filler');
  return {
    server,
    url,
    disk,
    fill() {
      expect(statfsSync(disk)).toMatchObject({ type: TMPFS });
      expect(() => writeFileSync(filler, Buffer.alloc(SIZE_MB * 2 ** 20))).toThrow('ENOSPC');
    },
    free: () => rmSync(filler),
  };
}

if (!CAN_MOUNT) console.log('The full-disk test is skipped: this user may not mount a tmpfs.');

describe.skipIf(!CAN_MOUNT)('a full disk', () => {
  it(
    'is named by uploads, the embedded database and a backup, and needs only space to mend',
    { timeout: 600_000 },
    async () => {
      const original = await emptyDatabase();
      const first = await serve(original);
      const { admin: signedIn, companyUuid } = await firstAdminOf(first.server);
      await first.server.stop();
      await query(original, LARGE_WRITE);
      const { server, url, disk, fill, free } = await serveOnSmallDisk(original.DATA_DIR);
      const admin = movedTo(url, signedIn);
      const writing = startWriting(admin, companyUuid);
      onTestFinished(writing.stop);
      await writing.progress(5);

      fill();
      const owner = { resource: 'company', resource_uuid: companyUuid };
      const upload = admin.upload('/v1/media', 'Text '.repeat(100_000), owner, 'large.txt');
      expect(await outcomeOf(upload)).toBe('507 DISK_FULL');
      expect((await upload).body.message).toContain('disk is full');
      const backup = await parapet(['backup', join(disk, 'backup.tar.gz')], original).result();
      expect(backup).toMatchObject({ code: 1, stderr: expect.stringContaining('no space left') });
      expect(readdirSync(disk).filter((name) => name.startsWith('backup'))).toEqual([]);

      // This one makes PostgreSQL panic.
      expect(
        await outcomeOf(admin.post('/v1/tags', { name: 'Large', company_uuid: companyUuid })),
      ).toBe('507 DISK_FULL');
      expect((await admin.get('/healthz')).status).toBe(200);
      await admin.get('/v1/tags');
      expect(server.stdout).toContain('pg_wal');

      free();
      await expect.poll(() => outcomeOf(admin.get('/readyz')), PATIENTLY).toBe('200');
      await writing.progress(5);
      await writing.stop();
      // A request can also arrive in the instant between the panic and the restart.
      writing.refusals.delete('503 DATABASE_UNAVAILABLE');
      expect([...writing.refusals]).toEqual(['507 DISK_FULL']);
      await expectKept(admin, writing.acknowledged);
      expect(await admin.read(`/v1/tags?company_uuid=${companyUuid}&search=Large`)).toEqual([]);
      expect(await server.stop()).toEqual({ code: 0, signal: null });
    },
  );
});
