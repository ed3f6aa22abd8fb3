import { z } from 'zod';
import { hostIn } from '../features/scope/domain-input';
import type { JsonRecord } from '../importers/json-records';
import { LIMITS, storableLine } from '../importers/storable';
import type { TextFile } from '../platform/text-files/text-file';
import { headerIn, readCsvRecords } from './csv-records';
import type { IndicatorEntry } from './entries';
import { hasKeys, type FeedFormat } from './feed-format';
import { line, lines, optionalLine, optionalTime, time } from './fields';
import { readJsonMembers } from './json-members';

const URLHAUS_COLUMNS = ['id', 'dateadded', 'url', 'threat', 'tags'];

const indicatorText = z
  .string()
  .transform((text) => storableLine(text, LIMITS.url))
  .pipe(z.string().min(1, 'is empty'));

/** A list, or one text with commas. */
const tags = z
  .preprocess((given) => (typeof given === 'string' ? given.split(',') : given), lines)
  .catch([])
  .transform((all) => all.filter((tag) => tag !== 'None'));

/** The URLhaus dump, whose column names are in its last comment. */
export const urlhaus: FeedFormat = {
  name: 'urlhaus',
  feed: 'urlhaus',
  recognises: (head) => headerIn(head, URLHAUS_COLUMNS) !== undefined,
  records: (file) => readCsvRecords(file, URLHAUS_COLUMNS),
  entry: z
    .object({ id: line, dateadded: time, url: indicatorText, threat: line, tags })
    .transform((row): IndicatorEntry => ({
      type: 'indicator',
      id: row.id,
      kind: 'url',
      value: row.url,
      host: hostIn(row.url.replace(/\s.*/, '')) ?? null,
      threat: row.threat,
      malware: null,
      tags: row.tags,
      firstSeenAt: row.dateadded,
    })),
};

function threatFoxRecords(file: TextFile): AsyncIterable<JsonRecord> {
  return readJsonMembers(file, hasKeys(file.head, 'query_status') ? 'data' : undefined);
}

/** ThreatFox's export, or a reply of its API, whose keys differ. */
export const threatFox: FeedFormat = {
  name: 'threatfox',
  feed: 'threatfox',
  recognises: (head) =>
    hasKeys(head, 'ioc_type', 'threat_type') || /^\{\s*"query_status"\s*:\s*"no_result"/.test(head),
  records: threatFoxRecords,
  entry: z
    .looseObject({})
    .transform((record): unknown => ({
      ioc: record.ioc_value,
      first_seen: record.first_seen_utc,
      ...record,
    }))
    .pipe(
      z.object({
        ioc: indicatorText,
        ioc_type: line,
        threat_type: line,
        malware_printable: optionalLine,
        tags,
        first_seen: optionalTime,
      }),
    )
    .transform((record): IndicatorEntry => ({
      type: 'indicator',
      // The export has an indicator's number only as the key above it.
      id: `${record.ioc_type} ${record.ioc}`,
      kind: record.ioc_type,
      value: record.ioc,
      host: record.ioc_type.endsWith('_hash') ? null : (hostIn(record.ioc) ?? null),
      threat: record.threat_type,
      malware: record.malware_printable,
      tags: record.tags,
      firstSeenAt: record.first_seen,
    })),
};
