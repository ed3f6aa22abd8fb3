import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { ROOT } from '../../scripts/checkout.js';
import { workbookOf } from '../fixtures/workbooks';
import { serverEnvironment } from '../harness/built-server';
import { Child } from '../harness/child-process';
import { copyOfCheckout, emptyFolder, expectWorkingDemo, run } from './installing';

async function expectInstalls(source: string) {
  const folder = await emptyFolder();
  await run(folder, 'npm', 'install', '--prefix=.', '--no-audit', '--no-fund', source);
  const parapet = join(folder, 'node_modules', '.bin', 'parapet');
  const options = { cwd: folder, env: serverEnvironment({}) };
  await expectWorkingDemo(new Child(parapet, ['serve', '--demo'], options));

  // A workbook is read by a second program of the package's.
  await writeFile(
    join(folder, 'hosts.xlsx'),
    workbookOf({ Hosts: [['Domain'], ['shop.example']] }),
  );
  const inspected = await new Child(parapet, ['inspect', 'hosts.xlsx', '--json'], options).result();
  expect(JSON.parse(inspected.stdout)).toMatchObject({ hosts: ['shop.example'] });
}

it('serves the demo when installed from the tarball', async () => {
  const destination = await emptyFolder();
  const packed = await run(ROOT, 'npm', 'pack', '--silent', `--pack-destination=${destination}`);
  await expectInstalls(join(destination, packed.trim()));
});

it('serves the demo when installed from a git URL', async () => {
  const repository = await copyOfCheckout('.gitignore');
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@parapet.example'];
  await run(repository, 'git', 'init', '--quiet');
  await run(repository, 'git', 'add', '--all');
  await run(repository, 'git', ...author, 'commit', '--quiet', '--no-gpg-sign', '--message=Copy');
  await expectInstalls(`git+${pathToFileURL(repository).href}`);
});
