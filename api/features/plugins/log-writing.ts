import { sql } from 'kysely';
import { storableLine } from '../../importers/storable';
import type { Scope } from '../../platform/access/scope';
import { insertMany } from '../../platform/database/bulk';
import { counted } from '../../platform/wording';
import type { LogStatus, Tally } from './tables';

export interface LogLine {
  pluginKey: string;
  status: LogStatus;
  message: string;
  subject?: string;
  durationMs?: number;
}

/** For each plugin and company. */
const LINES_KEPT = 200;
const MAX_LENGTH = 1000;

/** Adds lines to the plugins' logs, and drops that company's oldest beyond the cap. */
export async function writeLogs(
  { db }: Scope,
  companyUuid: string | null,
  lines: readonly LogLine[],
  at: string,
): Promise<void> {
  if (lines.length === 0) return;
  const rows = lines.map(({ pluginKey, status, message, subject, durationMs }) => ({
    company_uuid: companyUuid,
    plugin_key: pluginKey,
    status,
    subject: subject ? storableLine(subject, MAX_LENGTH) : null,
    message: storableLine(message, MAX_LENGTH),
    duration_ms: durationMs === undefined ? null : Math.round(durationMs),
    created_at: at,
  }));
  await insertMany(db, 'plugin_logs', rows);
  if (!companyUuid) return;
  const keys = [...new Set(lines.map(({ pluginKey }) => pluginKey))];
  await sql`delete from plugin_logs where uuid in (
    select old.uuid from unnest(${keys}::text[]) as written (key), lateral (
      select uuid from plugin_logs where company_uuid = ${companyUuid} and plugin_key = written.key
      order by created_at desc offset ${LINES_KEPT}) as old)`.execute(db);
}

/** The one line that stands for a whole round of a plugin. `whySkipped` is a reason for its skips. */
export function summaryOf(
  pluginKey: string,
  { complete, partial, failed, skipped }: Tally,
  whySkipped: string | null,
): LogLine {
  const sentences = [
    complete > 0 && `Checked ${counted(complete, 'target')}.`,
    partial > 0 && `Checked ${counted(partial, 'target')} in part.`,
    failed > 0 && `Could not check ${counted(failed, 'target')}.`,
    skipped > 0 && `Skipped ${counted(skipped, 'target')}.`,
    skipped > 0 && whySkipped,
  ];
  const message = sentences.filter(Boolean).join(' ');
  if (failed > 0) return { pluginKey, status: 'warning', message };
  if (partial > 0) return { pluginKey, status: 'caution', message };
  return { pluginKey, status: complete > 0 ? 'success' : 'informational', message };
}
