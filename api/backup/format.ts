import { z } from 'zod';
import { StartupError } from '../platform/settings/settings';

// A backup is a tar archive in gzip. docs/backups.md describes it. Every later release has to read
// what this one writes: add to the format, and raise its version when older readers would go wrong.

export const FORMAT = 'parapet-backup';
export const FORMAT_VERSION = 1;

export const MANIFEST = 'manifest.json';
export const SUMMARY = 'summary.json';
export const MEDIA_ENTRY = /^media\/([\w-]+\/[\w-][\w.-]*)$/;
export const ROWS_ENTRY = /^tables\/([^/]+)\/\d+\.jsonl$/;

export function mediaEntry(key: string): string {
  return `media/${key}`;
}

export function rowsEntry(table: string, part: number): string {
  return `tables/${table}/${String(part).padStart(6, '0')}.jsonl`;
}

/** What every version of the format starts with. */
export const label = z.object({
  format: z.literal(FORMAT),
  format_version: z.number(),
  release: z.string().regex(/^[\w.+-]{1,64}$/),
});

export const manifest = label.extend({
  created_at: z.iso.datetime(),
  migrations: z.array(z.string().regex(/^[\w-]{1,255}$/)).min(1),
  /** A signature that tells whether a key is the same, and gives nothing of it away. */
  key_check: z.string().nullable(),
  tables: z.array(z.object({ name: z.string(), columns: z.array(z.string()) })),
  sequences: z.array(z.object({ name: z.string(), value: z.string(), is_called: z.boolean() })),
  queues: z.array(z.object({ name: z.string(), options: z.record(z.string(), z.unknown()) })),
});
export type Manifest = z.infer<typeof manifest>;

export const totals = z.object({
  rows: z.record(z.string(), z.number()),
  files: z.number(),
  /** Named by a row, but not in storage when the backup was made. */
  missing_files: z.number(),
});
export type Totals = z.infer<typeof totals>;

export const summary = totals.extend({
  /** The SHA-256 of what `sha256sum` would print for the entries before this one, in order. */
  sha256: z.string(),
});

export interface Entry {
  name: string;
  bytes: Buffer;
}

/** A refusal or a failure whose message is all that the operator needs. */
export class BackupError extends StartupError {}
