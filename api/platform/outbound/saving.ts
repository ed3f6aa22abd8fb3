import { open } from 'node:fs/promises';
import { codeOf } from '../error-codes';
import { OutboundFailure } from './failure';

const OPENING_BYTES = 4096;

function unsaved(error: unknown): never {
  throw new OutboundFailure('too_large', `The download could not be saved (${codeOf(error)}).`);
}

/** Writes a body to a file as it arrives, and keeps only its opening in memory. */
export async function saveUpTo(
  body: AsyncIterable<Buffer>,
  maxBytes: number,
  path: string,
): Promise<{ body: Buffer; isCut: boolean }> {
  const opening: Buffer[] = [];
  let size = 0;
  let file;
  try {
    // The file is opened within the loop, so that the body has a listener for its errors by then.
    for await (const chunk of body) {
      if (size < OPENING_BYTES) opening.push(chunk);
      size += chunk.length;
      if (size > maxBytes) break;
      file ??= await open(path, 'w').catch(unsaved);
      await file.appendFile(chunk).catch(unsaved);
    }
    file ??= await open(path, 'w').catch(unsaved);
  } finally {
    await file?.close();
  }
  return { body: Buffer.concat(opening, Math.min(size, OPENING_BYTES)), isCut: size > maxBytes };
}
