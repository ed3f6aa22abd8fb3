import { CONTENT_WIDTH, PAGE, type Pages } from './pages';
import { INK, type TextStyle } from './typesetter';

const AXIS: TextStyle = { size: 7.5, colour: INK.muted, maxLines: 1 };

export interface Bar {
  label: string;
  value: number;
  colour: string;
}

/** Horizontal bars to one scale, each with its label and its number. */
export function drawBars(pages: Pages, bars: readonly Bar[]): void {
  const [rowHeight, labelWidth, numberWidth] = [18, 120, 50];
  const left = PAGE.margin + labelWidth;
  const longest = Math.max(1, ...bars.map(({ value }) => value));
  const style = { size: 8.5, maxLines: 1 };
  pages.makeRoom(bars.length * rowHeight);
  for (const { label, value, colour } of bars) {
    const length = (value / longest) * (CONTENT_WIDTH - labelWidth - numberWidth);
    pages.type.draw(label, PAGE.margin, pages.top, labelWidth - 8, style);
    pages.document.rect(left, pages.top + 1, Math.max(length, 0.8), 11).fill(colour);
    pages.type.draw(value.toLocaleString('en-GB'), left + length + 6, pages.top, numberWidth, {
      ...style,
      weight: 'bold',
    });
    pages.top += rowHeight;
  }
}

interface LineChart {
  /** In order of `x`. */
  points: readonly { x: number; y: number; label: string }[];
  /** Equal stretches of the vertical axis, from nought up to `max`. */
  bands: readonly { label: string; colour: string }[];
  max: number;
  colour: string;
}

export function drawLineChart(pages: Pages, { points, bands, max, colour }: LineChart): void {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return;
  const { document, type } = pages;
  const [height, left, width] = [124, PAGE.margin + 30, CONTENT_WIDTH - 48];
  pages.makeRoom(height + 26);
  const bottom = pages.top + 6 + height;
  const step = height / bands.length;
  for (const [index, band] of bands.entries()) {
    const top = bottom - (index + 1) * step;
    document.save().rect(left, top, width, step).fillOpacity(0.1).fill(band.colour).restore();
    type.draw(band.label, left + width + 7, top + step / 2 - 5, 12, { ...AXIS, weight: 'bold' });
  }
  for (let index = 0; index <= bands.length; index += 1) {
    const y = bottom - index * step;
    const value = ((index * max) / bands.length).toLocaleString('en-GB');
    document.rect(left, y, width, 0.4).fill(INK.rule);
    type.draw(value, PAGE.margin, y - 5, 25, { ...AXIS, align: 'right' });
  }
  const place = ({ x, y }: { x: number; y: number }): [number, number] => [
    left + (last.x === first.x ? 1 : (x - first.x) / (last.x - first.x)) * width,
    bottom - (y / max) * height,
  ];
  document.moveTo(...place(first));
  for (const point of points) document.lineTo(...place(point));
  document.lineWidth(1.8).lineJoin('round').stroke(colour);
  document.circle(...place(last), 3).fill(colour);
  if (first !== last) type.draw(first.label, left, bottom + 5, width, AXIS);
  type.draw(last.label, left, bottom + 5, width, { ...AXIS, align: 'right' });
  pages.top = bottom + 20;
}
