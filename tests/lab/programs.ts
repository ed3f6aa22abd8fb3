import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Child } from '../harness/child-process';

const READY_WITHIN_MS = 60_000;

/** Debian keeps servers off an ordinary user's PATH. */
export function findProgram(name: string, debianPackage = name) {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/usr/local/sbin'];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (path) return path;
  throw new Error(
    `The lab needs ${name}. Run: sudo apt-get install --no-install-recommends ${debianPackage}`,
  );
}

/** Starts a server that stays in the foreground, and gives the function that stops it. */
export async function startProgram(
  path: string,
  args: string[],
  isReady: () => boolean | Promise<boolean>,
) {
  // Its own process group keeps Ctrl-C from it, so that the lab closes in order.
  const child = new Child(path, args, { detached: true });
  const end = () => void child.stop();
  process.once('exit', end);
  let hasEnded = false;
  void child.ended.then(() => {
    hasEnded = true;
    process.off('exit', end);
  });

  const deadline = Date.now() + READY_WITHIN_MS;
  while (!(await isReady())) {
    if (hasEnded || Date.now() > deadline) {
      await child.stop();
      throw new Error(`${path} did not start:\n${child.stdout}${child.stderr}`);
    }
    await setTimeout(10);
  }
  return async () => void (await child.stop());
}
