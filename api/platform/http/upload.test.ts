import { mkdir, mkdtemp, readdir, rm, utimes } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { sweepUploads } from './upload';

it('sweeps abandoned uploads, and nothing else', async () => {
  const parent = await mkdtemp(join(tmpdir(), 'parapet-test-'));
  onTestFinished(() => rm(parent, { recursive: true }));
  for (const name of ['parapet-upload-old', 'parapet-upload-new', 'other-old']) {
    await mkdir(join(parent, name));
    if (name.endsWith('old')) await utimes(join(parent, name), 0, 0);
  }
  await sweepUploads(parent);
  expect((await readdir(parent)).sort()).toEqual(['other-old', 'parapet-upload-new']);
});
