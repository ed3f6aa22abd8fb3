import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

/**
 * The text of every operation that Relay has compiled, by the id that the web app sends. Relay's own
 * persisting would drop the text from the app, which needs it when it outlives an upgrade.
 */
export function persistedQueries(artifacts: string): Record<string, string> {
  const entries = readdirSync(artifacts).flatMap((file) => {
    const source = readFileSync(join(artifacts, file), 'utf8');
    const [, id, text] = /"cacheID": "(\w+)",[^]*?^ *"text": (".*")$/m.exec(source) ?? [];
    return id && text ? [[`md5:${id}`, z.string().parse(JSON.parse(text))] as const] : [];
  });
  return Object.fromEntries(entries);
}
