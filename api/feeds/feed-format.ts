import type { z } from 'zod';
import type { JsonRecord } from '../importers/json-records';
import type { FEED_SETTINGS } from '../platform/settings/sources';
import type { TextFile } from '../platform/text-files/text-file';
import type { FeedEntry } from './entries';

export type FeedKey = keyof typeof FEED_SETTINGS;

/** One kind of feed file. To add one, write one of these and list it in `formats.ts`. */
export interface FeedFormat {
  name: string;
  /** The feed that publishes such files. */
  feed: FeedKey;
  /** Judges by the beginning of the content, never by the file's name. */
  recognises(head: string): boolean;
  /** Streams the raw records. It throws `UnreadableFile` if the file is damaged or cut short. */
  records(file: TextFile): AsyncIterable<JsonRecord>;
  /** Reads one record. Null for one that is sound, and of no use here. */
  entry: z.ZodType<FeedEntry | null>;
}

/** Whether the text has each of these as a JSON key. */
export function hasKeys(head: string, ...keys: string[]): boolean {
  return /^[[{]/.test(head) && keys.every((key) => new RegExp(`"${key}"\\s*:`).test(head));
}
