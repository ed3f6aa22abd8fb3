import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';

/** Nothing when its sender was stopped half way, which would otherwise be an unhandled rejection. */
export function bodyOf(request: Readable) {
  return buffer(request).catch(() => undefined);
}
