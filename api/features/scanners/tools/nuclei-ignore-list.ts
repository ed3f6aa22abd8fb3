import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';

const NAME = '.nuclei-ignore';

function settingsIn(home: string): string {
  return join(home, '.config', 'nuclei');
}

/**
 * The templates come with a list of those that are unsafe or raise false alarms, which Nuclei reads
 * only from its home. A clone keeps the list beside the templates, and an update in the user's home.
 */
export async function copyIgnoreList(templatesPath: string, home: string): Promise<void> {
  for (const folder of [templatesPath, settingsIn(homedir())]) {
    const list = await readFile(join(folder, NAME)).catch(() => undefined);
    if (!list) continue;
    await mkdir(settingsIn(home), { recursive: true });
    return writeFile(join(settingsIn(home), NAME), list);
  }
}
