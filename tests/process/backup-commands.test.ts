import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { lockDirectory } from '../../api/platform/database/directory-lock';
import { STORED_BACKUPS, STORED_KEY } from '../fixtures/stored-backups';
import { emptyDatabase, parapet } from './processes';

const STORED = join(
  STORED_BACKUPS,
  readdirSync(STORED_BACKUPS).find((name) => name.endsWith('.tar.gz')),
);

it('backup and restore say what they did, and why they would not', async () => {
  const variables = { ...(await emptyDatabase()), SECRET_KEY: `${STORED_KEY}-or-so-they-thought` };
  const file = join((await emptyDatabase()).DATA_DIR, 'backup.tar.gz');
  const run = async (...args: string[]) => {
    const { code, stdout, stderr } = await parapet(args, variables).result();
    expect(stderr).not.toMatch(/^\s+at /m);
    return `${code} ${stdout}${stderr}`;
  };

  expect(await run('backup')).toMatch(/^2 backup takes one file/);
  expect(await run('backup', file)).toMatch(/^1 There is nothing to back up/);
  expect(await run('restore', file)).toMatch(/^1 Cannot read .*: there is no such file/);
  expect(await run('restore', STORED, '--check')).toMatch(
    /^0 .* is sound: [\d,]+ rows and \d+ files/,
  );
  expect(readdirSync(variables.DATA_DIR)).toEqual([]);
  expect(await run('restore', STORED)).toMatch(
    /^0 Restored .*Warning: The secret key in use here is not the backup's/s,
  );

  const unlock = lockDirectory(variables.DATA_DIR);
  const refused = [await run('backup', file), await run('restore', STORED, '--replace')];
  unlock();
  for (const output of refused) expect(output).toMatch(/^1 Another Parapet process is using/);

  expect(await run('backup', file)).toMatch(/^0 Wrote .*The secret key is not in it/s);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});
