import { CONTENT_WIDTH, PAGE, type Pages } from './pages';
import { INK, lineHeight, type TextStyle } from './typesetter';

interface Text extends TextStyle {
  text: string;
}

export interface Column<Row> {
  header: string;
  /** In points. Those without one share what is left. */
  width?: number;
  align?: TextStyle['align'];
  /** Several texts stand one below the other. */
  cell(row: Row): string | Text | Text[];
}

const PADDING = 5;
/** So that one row always fits on a page. */
const MAX_LINES = 12;

/** A table whose header is repeated on each page, and whose rows are never split. */
export class Table<Row> {
  private readonly widths: number[];
  private hasHeader = false;

  constructor(
    private readonly pages: Pages,
    private readonly columns: readonly Column<Row>[],
  ) {
    const fixed = columns.flatMap(({ width }) => width ?? []);
    const rest = CONTENT_WIDTH - fixed.reduce((total, width) => total + width, 0);
    this.widths = columns.map(({ width }) => width ?? rest / (columns.length - fixed.length));
  }

  /** Gives the row's height, and what draws it wherever the page then stands. */
  private prepare(cellOf: (column: Column<Row>) => string | Text | Text[]): [number, () => void] {
    const { pages } = this;
    const drawings: (() => void)[] = [];
    let [left, height] = [PAGE.margin + PADDING, 0];
    for (const [index, column] of this.columns.entries()) {
      const width = (this.widths[index] ?? 0) - 2 * PADDING;
      let offset = PADDING;
      for (const part of [cellOf(column)].flat()) {
        const style = {
          size: 8.5,
          align: column.align,
          maxLines: MAX_LINES,
          ...(typeof part === 'string' ? { text: part } : part),
        };
        for (const line of style.text ? pages.type.linesOf(style.text, width, style) : []) {
          const [x, y] = [left, offset];
          drawings.push(() => pages.type.drawLine(line, x, pages.top + y, width, style));
          offset += lineHeight(style);
        }
      }
      height = Math.max(height, offset + PADDING);
      left += width + 2 * PADDING;
    }
    const draw = (): void => {
      for (const drawing of drawings) drawing();
      pages.top += height;
      pages.rule();
    };
    return [height, draw];
  }

  add(row: Row): void {
    const { pages } = this;
    const [height, draw] = this.prepare((column) => column.cell(row));
    if (pages.makeRoom(height + (this.hasHeader ? 0 : 24)) || !this.hasHeader) {
      const [headerHeight, drawHeader] = this.prepare(({ header }) => ({
        text: header,
        size: 8,
        weight: 'bold',
        colour: INK.muted,
      }));
      pages.document.rect(PAGE.margin, pages.top, CONTENT_WIDTH, headerHeight).fill(INK.shade);
      drawHeader();
      this.hasHeader = true;
    }
    draw();
  }
}
