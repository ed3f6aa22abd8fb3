import type { z } from 'zod';
import { FORMATS } from '../importers/formats';
import { unreadable, type RejectedRow } from '../importers/report';
import { isZipArchive } from '../platform/text-files/bytes';
import { openTextFile, type TextFile } from '../platform/text-files/text-file';
import { headerIn } from './csv-records';
import type { FeedEntry } from './entries';
import type { FeedFormat, FeedKey } from './feed-format';
import { FEED_FORMATS } from './formats';

/** A feed is streamed, so it may be far larger than a scanner's file. */
export const MAX_FEED_BYTES = 4 * 1024 ** 3;

export type FeedRow = { row: number; entry: FeedEntry | null } | RejectedRow;

export interface Feed {
  format: string;
  key: FeedKey;
  /** Throws `UnreadableFile` on reaching damage, so keep nothing until it has ended. It can be read again. */
  rows: AsyncIterable<FeedRow>;
}

function reasonOf({ issues: [issue] }: z.ZodError): string {
  if (!issue?.path.length) return 'The record is not an object.';
  const field = issue.path.join('.');
  return /^is /.test(issue.message)
    ? `${field} ${issue.message}.`
    : `${field} is missing, or of the wrong type.`;
}

async function* rowsOf(file: TextFile, format: FeedFormat): AsyncGenerator<FeedRow> {
  try {
    for await (const record of format.records(file)) {
      if ('reason' in record) {
        yield record;
        continue;
      }
      const parsed = format.entry.safeParse(record.value);
      const { row } = record;
      yield parsed.success ? { row, entry: parsed.data } : { row, reason: reasonOf(parsed.error) };
    }
  } catch (error) {
    unreadable(error);
  }
}

/** It may be compressed with gzip. `maxBytes` also bounds what it unpacks to. */
export function openFeedFile(path: string, maxBytes = MAX_FEED_BYTES): Promise<TextFile> {
  return openTextFile(path, maxBytes, { unzips: true }).catch(unreadable);
}

export function readAs(file: TextFile, format: FeedFormat): Feed {
  const rows = { [Symbol.asyncIterator]: () => rowsOf(file, format) };
  return { format: format.name, key: format.feed, rows };
}

/** Undefined for a file that is no feed. A scanner's file that quotes a feed is no feed. */
export async function openFeed(path: string, maxBytes = MAX_FEED_BYTES): Promise<Feed | undefined> {
  if (await isZipArchive(path, maxBytes).catch(unreadable)) return undefined;
  const file = await openFeedFile(path, maxBytes);
  if (FORMATS.some((format) => format.recognises(file.head))) return undefined;
  // Nor is a list of risks that has their EPSS scores.
  if (headerIn(file.head, ['cve', 'severity'])) return undefined;
  const format = FEED_FORMATS.find((candidate) => candidate.recognises(file.head));
  return format && readAs(file, format);
}
