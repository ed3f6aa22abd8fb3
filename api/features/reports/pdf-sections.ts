import { setImmediate } from 'node:timers/promises';
import type { Letterhead } from '../../platform/mail/letter';
import { drawBars, drawLineChart } from '../../platform/pdf/charts';
import { CONTENT_WIDTH, PAGE, type Pages } from '../../platform/pdf/pages';
import { Table } from '../../platform/pdf/table';
import { INK } from '../../platform/pdf/typesetter';
import type { Severity } from '../severities/severity';
import { GRADES, scoresOf } from '../threat-scores/formula';
import { figureText, GRADE_TONES, shortDate } from './sections/parts';
import type { Cell, Figure, Section, SectionTable } from './snapshot';

type Colours = Letterhead['colours'];

/** The app's own, as on its light screens. No brand replaces them. */
const TONES: Record<Severity, { solid: string; text: string }> = {
  critical: { solid: '#e5323b', text: '#b3141c' },
  high: { solid: '#f0741c', text: '#9a3f06' },
  medium: { solid: '#e3b008', text: '#755505' },
  low: { solid: '#22a565', text: '#11663b' },
  informational: { solid: '#3b8bea', text: '#1555a8' },
};
const NO_TONE = '#85858f';
const GAP = 12;
const ROWS_A_TURN = 25;

export function drawHeading(pages: Pages, title: string, colours: Colours, keptWith = 40): void {
  pages.makeRoom(36 + keptWith);
  pages.paragraph(title, { size: 15, weight: 'bold', colour: colours.text }, 3);
  pages.rule(colours.accent, 1);
  pages.top += 8;
}

function drawFigures(pages: Pages, figures: readonly Figure[]): void {
  const [height, gap] = [54, 8];
  const width = (CONTENT_WIDTH + gap) / figures.length - gap;
  pages.makeRoom(height);
  for (const [index, { label, value, tone }] of figures.entries()) {
    const left = PAGE.margin + index * (width + gap);
    pages.document.roundedRect(left, pages.top, width, height, 4).fill(INK.shade);
    pages.type.draw(label, left + 10, pages.top + 8, width - 14, {
      size: 8,
      colour: INK.muted,
      maxLines: 1,
    });
    pages.type.draw(value, left + 10, pages.top + 20, width - 14, {
      size: 19,
      weight: 'bold',
      colour: tone && TONES[tone].text,
      maxLines: 1,
    });
  }
  pages.top += height + GAP;
}

async function drawTable(pages: Pages, { columns, rows, total }: SectionTable): Promise<void> {
  const table = new Table<Cell[]>(
    pages,
    columns.map((column, index) => ({
      ...column,
      cell(row) {
        const { text = '', detail, tone } = row[index] ?? {};
        const isBold = tone !== undefined || detail !== undefined;
        return [
          { text, weight: isBold ? 'bold' : 'regular', colour: tone && TONES[tone].text },
          { text: detail ?? '', size: 8, colour: INK.muted, maxLines: 36 },
        ];
      },
    })),
  );
  for (const [index, row] of rows.entries()) {
    table.add(row);
    // The process also serves requests.
    if (index % ROWS_A_TURN === 0) await setImmediate();
  }
  pages.top += 6;
  if (total > rows.length)
    pages.paragraph(`The first ${figureText(rows.length)} of ${figureText(total)}.`, {
      size: 8,
      colour: INK.muted,
    });
}

export async function drawSection(pages: Pages, section: Section, colours: Colours): Promise<void> {
  const { title, summary, figures, trend, bars, table } = section;
  // With its summary, its figures, and either its bars or its table's first row.
  const keptWith = 40 + (figures.length > 0 ? 66 : 0) + (bars.length * 18 || (table ? 90 : 0));
  drawHeading(pages, title, colours, keptWith);
  pages.paragraph(summary, {}, 10);
  if (figures.length > 0) drawFigures(pages, figures);
  if (trend.length > 0) {
    drawLineChart(pages, {
      points: trend.map(({ day, score }) => ({
        x: Date.parse(day),
        y: score,
        label: shortDate(day),
      })),
      bands: GRADES.map((label) => ({ label, colour: TONES[GRADE_TONES[label]].solid })),
      max: scoresOf('D')[1],
      colour: colours.text,
    });
    pages.top += GAP;
  }
  if (bars.length > 0) {
    // Beside severities, a brand's colour could pass for one.
    const plain = bars.some(({ tone }) => tone) ? NO_TONE : colours.solid;
    drawBars(
      pages,
      bars.map(({ tone, ...bar }) => ({ ...bar, colour: tone ? TONES[tone].solid : plain })),
    );
    pages.top += GAP / 2;
  }
  if (table) await drawTable(pages, table);
  pages.top += GAP;
}
