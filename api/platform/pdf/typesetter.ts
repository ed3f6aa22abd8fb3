import { LineBreaker } from 'linebreak';
import type { Weight } from './faces';
import { printable, runsOf, type Run } from './runs';

export interface TextStyle {
  size?: number;
  weight?: Weight;
  colour?: string;
  align?: 'left' | 'center' | 'right';
  /** What does not fit ends in an ellipsis. */
  maxLines?: number;
}

export const INK = { text: '#18181b', muted: '#55555f', rule: '#e2e2e7', shade: '#f6f6f8' };
const BODY_SIZE = 9.5;

export function lineHeight({ size = BODY_SIZE }: TextStyle): number {
  return size * 1.42;
}

/** Breaks and draws text in any script, which PDFKit does only in one font and from left to right. */
export class Typesetter {
  private readonly registered = new Set<string>();

  constructor(private readonly document: PDFKit.PDFDocument) {}

  /** Given features, PDFKit shapes a run whole. Otherwise it joins its words from left to right. */
  private choose({ face, level }: Run, size: number): PDFKit.Mixins.TextOptions {
    if (!this.registered.has(face.name)) this.document.registerFont(face.name, face.bytes);
    this.registered.add(face.name);
    this.document.font(face.name, size);
    return level > 0 ? { features: [] } : {};
  }

  private widthOfRun(run: Run, size: number): number {
    return this.document.widthOfString(run.text, this.choose(run, size));
  }

  widthOf(line: string, { size = BODY_SIZE, weight = 'regular' }: TextStyle): number {
    return runsOf(line, weight).reduce((total, run) => total + this.widthOfRun(run, size), 0);
  }

  /** Where a line may end. What is wider than a whole line may end after any character. */
  private *piecesOf(text: string, width: number, style: TextStyle): Generator<string> {
    const breaker = new LineBreaker(text);
    let start = 0;
    for (let next = breaker.nextBreak(); next; next = breaker.nextBreak()) {
      const piece = text.slice(start, next.position);
      start = next.position;
      if (piece.length < 200 && this.widthOf(piece.trimEnd(), style) <= width) yield piece;
      else yield* piece.match(/\P{M}\p{M}*/gu) ?? [];
    }
  }

  private *wrap(paragraph: string, width: number, style: TextStyle): Generator<string> {
    let [line, used] = ['', 0];
    for (const piece of this.piecesOf(paragraph, width, style)) {
      const needed = this.widthOf(piece, style);
      if (line && used + needed > width && used + this.widthOf(piece.trimEnd(), style) > width) {
        yield line.trimEnd();
        [line, used] = ['', 0];
      }
      line += piece;
      used += needed;
    }
    yield line.trimEnd();
  }

  linesOf(text: string, width: number, style: TextStyle): string[] {
    const lines: string[] = [];
    for (const paragraph of printable(text).split('\n'))
      for (const line of this.wrap(paragraph, width, style)) {
        if (lines.length !== style.maxLines) {
          lines.push(line);
          continue;
        }
        const last = [...(lines.pop() ?? '')];
        while (last.length > 0 && this.widthOf(`${last.join('')}…`, style) > width) last.pop();
        return [...lines, `${last.join('')}…`];
      }
    return lines;
  }

  /** `top` is that of the line's box. */
  drawLine(line: string, left: number, top: number, width: number, style: TextStyle): void {
    const { size = BODY_SIZE, weight = 'regular', colour = INK.text, align = 'left' } = style;
    const share = { left: 0, center: 0.5, right: 1 }[align];
    let x = left + (share && share * (width - this.widthOf(line, style)));
    this.document.fillColor(colour);
    for (const run of runsOf(line, weight)) {
      const options = {
        ...this.choose(run, size),
        lineBreak: false,
        baseline: 'alphabetic' as const,
      };
      this.document.text(run.text, x, top + size * 1.06, options);
      x += this.widthOfRun(run, size);
    }
  }

  /** Draws a block that stays on this page, and gives its height. */
  draw(text: string, left: number, top: number, width: number, style: TextStyle = {}): number {
    const lines = this.linesOf(text, width, style);
    for (const [index, line] of lines.entries())
      this.drawLine(line, left, top + index * lineHeight(style), width, style);
    return lines.length * lineHeight(style);
  }
}
