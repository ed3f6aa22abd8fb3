import { z } from 'zod';
import { holdsJson, readJsonRecords } from './json-records';
import type { RecordReader, ScanFormat } from './scan-format';

/** A detail of an unexpected type is dropped, because the result matters more than the detail. */
export const looseText = z.union([z.string().trim(), z.number().transform(String)]).catch('');
export const looseList = z
  .union([z.array(looseText), looseText.transform((one) => [one])])
  .transform((all) => all.filter(Boolean));

/** Whether the JSON at the beginning has a key of each of these patterns. */
export function hasKeys(head: string, ...patterns: string[]): boolean {
  return holdsJson(head) && patterns.every((keys) => new RegExp(`"(${keys})"\\s*:`).test(head));
}

/** Reads a file in which each JSON record is one result that stands by itself. */
export function eachRecord<Raw>(
  schema: z.ZodType<Raw>,
  read: RecordReader<Raw>,
): ScanFormat['read'] {
  return async (file, report) => {
    for await (const record of readJsonRecords(file)) {
      const raw = 'value' in record ? schema.safeParse(record.value).data : undefined;
      if (raw) report.take(record.row, read(raw, report));
      else report.take(record.row, 'reason' in record ? record.reason : 'It is not an object.');
    }
  };
}
