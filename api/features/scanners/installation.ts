import { stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { SYSTEM } from '../../platform/access/actor';
import type { Transact } from '../../platform/access/scope';
import { findExecutable } from '../../platform/executables';
import type { Settings } from '../../platform/settings/settings';
import { SCANNERS } from './catalogue';
import type { ScannerKey } from './tables';

type Installation = { path: string } | { problem: string };

export function templatesPathOf(settings: Settings): string {
  return settings.nucleiTemplatesPath ?? join(homedir(), 'nuclei-templates');
}

async function find(settings: Settings, scanner: ScannerKey): Promise<Installation> {
  const path = await findExecutable(settings.scanners[scanner]);
  if (!path) return { problem: `${SCANNERS[scanner].name} is not installed.` };
  if (scanner !== 'nuclei') return { path };
  const templates = await stat(templatesPathOf(settings)).catch(() => undefined);
  return templates?.isDirectory() ? { path } : { problem: "Nuclei's templates are not installed." };
}

/** Looks for a scanner on this worker, without running it, and tells the API's processes. */
export async function locateScanner(
  { settings, transact }: { settings: Settings; transact: Transact },
  scanner: ScannerKey,
): Promise<Installation> {
  const installation = await find(settings, scanner);
  const problem = 'problem' in installation ? installation.problem : null;
  await transact(SYSTEM, ({ db }) =>
    db
      .updateTable('scanners')
      .set({ status: problem ? 'not_installed' : 'installed', problem })
      .where('key', '=', scanner)
      .execute(),
  );
  return installation;
}
