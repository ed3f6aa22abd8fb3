import { z } from 'zod';
import { headerIn, readCsvRecords } from './csv-records';
import type { FeedFormat } from './feed-format';
import { cveId } from './fields';

const COLUMNS = ['cve', 'epss', 'percentile'];
const NO_FRACTION = 'is not a number from 0 to 1';

/** A spreadsheet may have given it a decimal comma. */
const fraction = z
  .string()
  .transform((text) => (text === '' ? NaN : Number(text.replace(',', '.'))))
  .pipe(z.number(NO_FRACTION).min(0, NO_FRACTION).max(1, NO_FRACTION));

/** FIRST's daily Exploit Prediction Scoring System file, once it is unpacked. */
export const epss: FeedFormat = {
  name: 'epss',
  recognises: (head) => headerIn(head, COLUMNS) !== undefined,
  records: (file) => readCsvRecords(file, COLUMNS),
  entry: z
    .object({ cve: cveId, epss: fraction, percentile: fraction })
    .transform(({ cve, epss: probability, percentile }) => ({
      type: 'forecast' as const,
      cve,
      probability,
      percentile,
    })),
};
