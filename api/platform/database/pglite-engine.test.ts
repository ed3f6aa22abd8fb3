import { fstatSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { StartupError } from '../settings/settings';
import { startEmbeddedServer } from './embedded';
import { openEngine } from './pglite-engine';

const dataDir = mkdtempSync(join(tmpdir(), 'parapet-engine-'));
afterAll(() => rmSync(dataDir, { recursive: true, force: true }));

it('syncs the write-ahead log to disk at a commit, and not before', async () => {
  const directory = join(dataDir, 'database');
  const synced: number[] = [];
  const engine = await openEngine(directory, (descriptor) => {
    synced.push(fstatSync(descriptor).ino);
  });
  onTestFinished(() => engine.close());
  await engine.exec('create table notes (note text)');
  const log = join(directory, 'pg_wal');
  const logFiles = readdirSync(log).map((name) => statSync(join(log, name)).ino);

  synced.length = 0;
  await engine.exec(`begin; insert into notes values ('kept')`);
  expect(synced).toEqual([]);
  await engine.exec('commit');
  expect(synced.some((file) => logFiles.includes(file))).toBe(true);
});

it('refuses a second server on the same folder until the first has stopped', async () => {
  const first = await startEmbeddedServer(dataDir);
  const refusal = await startEmbeddedServer(dataDir).catch((error: unknown) => error);
  await first.stop();
  expect(refusal).toBeInstanceOf(StartupError);
  expect(refusal).toHaveProperty('message', expect.stringContaining(`is using ${dataDir}`));
  await (await startEmbeddedServer(dataDir)).stop();
});
