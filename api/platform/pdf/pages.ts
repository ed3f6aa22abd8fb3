import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { INK, lineHeight, Typesetter, type TextStyle } from './typesetter';

/** A4, in points. */
export const PAGE = { width: 595.28, height: 841.89, margin: 48, bottom: 780 };
export const CONTENT_WIDTH = PAGE.width - 2 * PAGE.margin;

/** A PDF that is filled from the top down. */
export class Pages {
  readonly document: PDFKit.PDFDocument;
  readonly type: Typesetter;
  /** Where the next thing goes. */
  top = PAGE.margin;
  private readonly bytes: Promise<Buffer>;
  count = 1;

  /** `footer` is on every page that is numbered. */
  constructor(
    info: { title: string; author: string },
    private readonly footer: string,
  ) {
    this.document = new PDFDocument({
      size: 'A4',
      margin: 0,
      lang: 'en-GB',
      info: { Title: info.title, Author: info.author, Creator: info.author },
    });
    this.type = new Typesetter(this.document);
    this.bytes = buffer(this.document);
  }

  private sign(): void {
    const style = { size: 7.5, colour: INK.muted, maxLines: 1 };
    const top = PAGE.bottom + 22;
    this.type.draw(this.footer, PAGE.margin, top, CONTENT_WIDTH - 60, style);
    this.type.draw(`Page ${this.count}`, PAGE.margin, top, CONTENT_WIDTH, {
      ...style,
      align: 'right',
    });
  }

  turn({ hasFooter = true } = {}): void {
    if (hasFooter) this.sign();
    this.document.addPage();
    this.count += 1;
    this.top = PAGE.margin;
  }

  /** Turns the page unless this much fits on it, and says whether it did. */
  makeRoom(height: number): boolean {
    const isFull = this.top + height > PAGE.bottom && this.top > PAGE.margin;
    if (isFull) this.turn();
    return isFull;
  }

  /** It runs on over as many pages as it needs. */
  paragraph(text: string, style: TextStyle = {}, gapAfter = 8): void {
    for (const line of this.type.linesOf(text, CONTENT_WIDTH, style)) {
      this.makeRoom(lineHeight(style));
      this.type.drawLine(line, PAGE.margin, this.top, CONTENT_WIDTH, style);
      this.top += lineHeight(style);
    }
    this.top += gapAfter;
  }

  rule(colour = INK.rule, thickness = 0.6): void {
    this.document.rect(PAGE.margin, this.top, CONTENT_WIDTH, thickness).fill(colour);
    this.top += thickness;
  }

  finish(): Promise<Buffer> {
    this.sign();
    this.document.end();
    return this.bytes;
  }
}
