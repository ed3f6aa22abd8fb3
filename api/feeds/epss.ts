import { z } from 'zod';
import type { JsonRecord } from '../importers/json-records';
import type { TextFile } from '../platform/text-files/text-file';
import { headerIn, readCsvRecords } from './csv-records';
import type { FeedFormat } from './feed-format';
import { cveId, optionalTime } from './fields';

const COLUMNS = ['cve', 'epss', 'percentile'];
const NO_FRACTION = 'is not a number from 0 to 1';

/** A spreadsheet may have given it a decimal comma. */
const fraction = z
  .string()
  .transform((text) => (text === '' ? NaN : Number(text.replace(',', '.'))))
  .pipe(z.number(NO_FRACTION).min(0, NO_FRACTION).max(1, NO_FRACTION));

/** The day of the scores is in the comment above them. */
async function* datedRecords(file: TextFile): AsyncGenerator<JsonRecord> {
  const scoredAt = optionalTime.parse(/score_date:([\d-]{10})/.exec(file.head)?.[1]);
  for await (const record of readCsvRecords(file, COLUMNS)) {
    yield 'value' in record ? { ...record, value: { ...record.value, scoredAt } } : record;
  }
}

/** FIRST's daily Exploit Prediction Scoring System file. */
export const epss: FeedFormat = {
  name: 'epss',
  feed: 'epss',
  recognises: (head) => headerIn(head, COLUMNS) !== undefined,
  records: datedRecords,
  entry: z
    .object({ cve: cveId, epss: fraction, percentile: fraction, scoredAt: z.string().nullable() })
    .transform(({ cve, epss: probability, percentile, scoredAt }) => ({
      type: 'forecast' as const,
      cve,
      probability,
      percentile,
      scoredAt,
    })),
};
