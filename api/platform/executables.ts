import { constants } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { delimiter, resolve, sep } from 'node:path';

async function isExecutable(path: string): Promise<boolean> {
  try {
    await access(path, constants.X_OK);
    return (await stat(path)).isFile();
  } catch {
    return false;
  }
}

/** The first of these programs that is installed. Each is a path, or a name to find on PATH. */
export async function findExecutable(...programs: string[]): Promise<string | undefined> {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const paths = programs.flatMap((program) =>
    program.includes(sep) ? [resolve(program)] : folders.map((folder) => resolve(folder, program)),
  );
  for (const path of paths) if (await isExecutable(path)) return path;
  return undefined;
}
