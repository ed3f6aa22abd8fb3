import type { TextFile } from '../platform/text-files/text-file';
import type { ReportBuilder } from './report-builder';

interface Format {
  /** The tool, as `ScanReport.format` names it. */
  name: string;
  /** How it appears in the list of supported formats, with the flag that writes it. */
  description: string;
}

/** One kind of scanner file. To add a format, write one of these and list it in `formats.ts`. */
export interface ScanFormat extends Format {
  /** Judges by the beginning of the content, never by the file's name. */
  recognises(head: string): boolean;
  /** For the same tool's other kinds of output: what the file is, and what to send instead. */
  adviceFor?(head: string): string | undefined;
  read(file: TextFile, report: ReportBuilder): Promise<void>;
}

/** The value in the first of these columns that has one. */
export type Cell = (...headings: string[]) => string;

/** Takes in one raw result. Returns why it is rejected, if it is. */
export type RecordReader<Raw> = (raw: Raw, report: ReportBuilder) => string | undefined;

/**
 * A scanner's CSV, also after a spreadsheet has saved it again. Nothing in such a file shows that
 * it is whole and unfiltered, so it reports no coverage.
 */
export interface TableFormat extends Format {
  /** The headings that tell it, each with its other spellings. */
  required: string[][];
  /** `rows` can be read ahead, for a format that spreads one finding over several. */
  reader(rows: AsyncIterable<Cell>): RecordReader<Cell> | Promise<RecordReader<Cell>>;
}
