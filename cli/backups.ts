import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readArchive, type Contents } from '../api/backup/archive-reader';
import { backUp } from '../api/backup/backup';
import type { Totals } from '../api/backup/format';
import { restore, type Restored } from '../api/backup/restore';
import { placeOf } from '../api/backup/site';
import { readSettings, type Settings } from '../api/platform/settings/settings';
import { counted } from '../api/platform/wording';
import product from '../package.json';
import { UsageError } from './exit-code';
import { requireWritableDataDir } from './preconditions';
import { listed, printable } from './terminal';

/** The backup was written, but lacks files. */
const INCOMPLETE = 3;

const WITHOUT_THE_KEY = `Under another key, leaked passwords cannot be revealed, MFA takes only recovery codes, and the
secrets of integrations and single sign-on must be entered again.`;

function fileIn([file, ...others]: string[], command: string): string {
  if (!file || others.length > 0) throw new UsageError(`${command} takes one file.`);
  return file;
}

/** The first Ctrl-C tidies up. A second ends the process at once, which is safe too. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => controller.abort());
  return controller.signal;
}

function sizeOf({ rows, files }: Totals): string {
  const total = Object.values(rows).reduce((sum, count) => sum + count, 0);
  return `${counted(total, 'row')} and ${counted(files, 'file')}`;
}

function describe({ manifest, totals }: Contents): string {
  return `${sizeOf(totals)}, backed up by Parapet ${manifest.release} at ${manifest.created_at}`;
}

export async function runBackup(args: string[]): Promise<number> {
  const file = fileIn(parseArgs({ args, allowPositionals: true }).positionals, 'backup');
  const settings = readSettings(process.env);
  const options = { release: product.version, signal: interruption() };
  const { path, totals, lostFiles } = await backUp(settings, file, options);
  const key = settings.secretKey ? 'SECRET_KEY' : join(settings.dataDir, 'secret.key');
  const oldKeys = settings.oldSecretKeys.length > 0 ? ', and of each old key,' : '';
  console.log(`Wrote ${sizeOf(totals)} to ${path}.
The secret key is not in it. Keep a copy of ${key}${oldKeys} somewhere else.`);
  const deleted = totals.missing_files - lostFiles.length;
  if (deleted > 0)
    console.error(`It lacks ${counted(deleted, 'file')} that somebody deleted while it ran.`);
  if (lostFiles.length === 0) return 0;
  const complaint = `It lacks ${counted(lostFiles.length, 'file')} that the database names and storage does not have. Are the settings those of the server?`;
  console.error([complaint, ...listed(lostFiles)].join('\n'));
  return INCOMPLETE;
}

function keyWarning(key: Restored['key'], { dataDir }: Settings): string | undefined {
  const remedy = `Before you start Parapet, set SECRET_KEY to the backup's key, or copy its secret.key into ${dataDir}.`;
  return {
    same: undefined,
    old: 'The backup needs a key that is set here as an old one. Run `parapet admin rotate-key` before you remove that.',
    incomplete: `The backup was used with another secret key too, as during a rotation. Set that as OLD_SECRET_KEY before you start Parapet.\n${WITHOUT_THE_KEY}`,
    other: `The secret key in use here is not the backup's. ${remedy}\n${WITHOUT_THE_KEY}`,
    none: `There is no secret key here yet, and a backup holds none. ${remedy}\n${WITHOUT_THE_KEY}`,
    unknown: `The backup does not say which secret key it needs. Use that of the server it came from.\n${WITHOUT_THE_KEY}`,
  }[key];
}

function warningsOf(restored: Restored, settings: Settings): string[] {
  const { totals, skippedTables, strayFiles, sharedFiles, key } = restored;
  return [
    totals.missing_files > 0 &&
      `The backup lacked ${counted(totals.missing_files, 'file')} when it was made.`,
    skippedTables.length > 0 &&
      `These tables are not Parapet's, and were not restored: ${printable(skippedTables.join(', '))}.`,
    strayFiles > 0 && `${counted(strayFiles, 'file')} of the replaced data could not be removed.`,
    sharedFiles > 0 &&
      `The storage already had ${counted(sharedFiles, 'file')} of this backup. If the original is still in use, do not start this copy: each would delete the other's files. Restore with another ${settings.s3 ? 'S3_BUCKET or S3_PREFIX' : 'DATA_DIR'}.`,
    keyWarning(key, settings),
  ].filter((warning) => typeof warning === 'string');
}

export async function runRestore(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    options: { replace: { type: 'boolean', default: false }, check: { type: 'boolean' } },
    allowPositionals: true,
  });
  const file = fileIn(positionals, 'restore');
  if (values.check) {
    const contents = await readArchive(file, new AbortController().signal);
    console.log(`${file} is sound: ${describe(contents)}.`);
    return 0;
  }
  const settings = readSettings(process.env);
  requireWritableDataDir(settings);
  const restored = await restore(settings, file, { ...values, signal: interruption() });
  console.log(`Restored ${describe(restored)}, into ${placeOf(settings)}.`);
  if (restored.migrated > 0)
    console.log(`Applied ${counted(restored.migrated, 'migration')} of this release.`);
  if (restored.key === 'same') console.log("The secret key in use here is the backup's.");
  for (const warning of warningsOf(restored, settings)) console.error(`Warning: ${warning}`);
  return 0;
}
