import { openTextFile, UndecodableFile, type TextFile } from '../platform/text-decoding';
import { FORMATS } from './formats';
import { readJsonRecords, startsAsJson } from './json-records';
import { LEAK_EXPORT, readLeakExport } from './leaks/leak-export';
import { MAX_IMPORT_BYTES, UnreadableFile, type ScanReport } from './report';
import { ReportBuilder } from './report-builder';
import { readXmlElements, xmlRootOf } from './xml-elements';

/** A file that breaks off before it shows its format is damaged, not unknown: these say how. */
async function checkBeginning(file: TextFile): Promise<void> {
  if (startsAsJson(file.head)) {
    const records = readJsonRecords(file);
    await records.next();
    await records.return();
  } else if (/^<(\?xml|!DOCTYPE (?!html))/.test(file.head) && !xmlRootOf(file.head)) {
    await readXmlElements(file, []).next();
  }
}

async function refuseUnknown(file: TextFile): Promise<never> {
  for (const format of FORMATS) {
    const advice = format.adviceFor?.(file.head);
    if (advice) throw new UnreadableFile(advice);
  }
  await checkBeginning(file);
  const supported = [...FORMATS, LEAK_EXPORT].map((format) => format.description).join('; ');
  throw new UnreadableFile(`The file's format is not recognised. Supported formats: ${supported}.`);
}

/** Reads any supported scanner file. Throws `UnreadableFile` when none of it can be used. */
export async function readScanFile(path: string): Promise<ScanReport> {
  try {
    const file = await openTextFile(path, MAX_IMPORT_BYTES);
    const format = FORMATS.find((candidate) => candidate.recognises(file.head));
    if (!format) return (await readLeakExport(file)) ?? (await refuseUnknown(file));
    const report = new ReportBuilder(format.name);
    await format.read(file, report);
    return report.build();
  } catch (error) {
    throw error instanceof UndecodableFile ? new UnreadableFile(error.message) : error;
  }
}
