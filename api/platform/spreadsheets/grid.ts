export interface Line {
  /** The line of the file, or the row of the worksheet, on which it starts. Counted from 1. */
  number: number;
  cells: string[];
}

/** One way to see a file as cells: a worksheet, or text that is split at one delimiter. */
export interface Grid {
  worksheet: string | null;
  delimiter: string | null;
  /** The first lines, among which the header is. */
  top: Line[];
  /** Set when the text stops making sense within `top`, as a wrong delimiter also causes. */
  damage?: string;
  /** Each call starts again. Throws `UndecodableFile` on reaching damage. */
  lines(): AsyncIterable<Line> | Iterable<Line>;
}

export const TOP_LINES = 60;
