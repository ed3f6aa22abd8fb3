import type { TextFile } from '../platform/text-decoding';
import type { ReportBuilder } from './report-builder';

/** One kind of scanner file. To add a format, write one of these and list it in `formats.ts`. */
export interface ScanFormat {
  /** The tool, as `ScanReport.format` names it. */
  name: string;
  /** How it appears in the list of supported formats, with the flag that writes it. */
  description: string;
  /** Judges by the beginning of the content, never by the file's name. */
  recognises(head: string): boolean;
  /** For the same tool's other kinds of output: what the file is, and what to send instead. */
  adviceFor?(head: string): string | undefined;
  read(file: TextFile, report: ReportBuilder): Promise<void>;
}
