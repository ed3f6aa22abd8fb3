import type { Scope } from '../../platform/access/scope';
import type { Letterhead } from '../../platform/mail/letter';
import { CONTENT_WIDTH, PAGE, Pages } from '../../platform/pdf/pages';
import { INK, lineHeight, type TextStyle } from '../../platform/pdf/typesetter';
import { dayOf, longDate } from '../../platform/time';
import { brandOf, letterheadIn, readImage } from '../organisations/branding';
import { drawHeading, drawSection } from './pdf-sections';
import { describePeriod, type Period } from './periods';
import type { Snapshot } from './snapshot';
import type { StoredReport } from './tables';

type Printed = Period & Pick<StoredReport, 'title' | 'commentary' | 'created_at'>;

export interface Stationery {
  letterhead: Letterhead;
  logo: Buffer | undefined;
  cover: Buffer | undefined;
}

export async function stationeryOf(scope: Scope, companyUuid: string): Promise<Stationery> {
  const brand = await brandOf(scope, companyUuid);
  const imageOf = async (uuid?: string): Promise<Buffer | undefined> =>
    uuid ? (await readImage(scope, uuid))?.image : undefined;
  return {
    letterhead: letterheadIn(brand),
    logo: await imageOf(brand.images.logo_light),
    cover: await imageOf(brand.images.report_cover),
  };
}

export function fileNameOf({ title, period_end }: Pick<Printed, 'title' | 'period_end'>): string {
  const plain = title.replace(/[\p{Cc}\p{Cf}/\\]/gu, ' ').slice(0, 100);
  return `${plain.toWellFormed()} ${dayOf(period_end)}.pdf`;
}

function drawBackdrop({ document }: Pages, { letterhead: { colours }, cover }: Stationery): void {
  if (cover) {
    document.image(cover, 0, 0, {
      cover: [PAGE.width, PAGE.height],
      align: 'center',
      valign: 'center',
    });
    return;
  }
  document.rect(0, 0, PAGE.width, PAGE.height).fill(colours.solid);
  document.save().lineWidth(26).strokeOpacity(0.09);
  for (const radius of [70, 150, 230, 310, 390])
    document.circle(PAGE.width - 90, 150, radius).stroke(colours.contrast);
  document.restore();
}

/** The words are on a white card, as nothing is known of the picture behind them. */
function drawCover(pages: Pages, report: Printed, company: string, stationery: Stationery): void {
  const { document, type } = pages;
  const { letterhead, logo } = stationery;
  const [padding, markHeight] = [28, 56];
  const [left, width] = [PAGE.margin + padding, CONTENT_WIDTH - 2 * padding];
  const texts: [string, TextStyle][] = [
    [report.title, { size: 24, weight: 'bold', maxLines: 4 }],
    [company, { size: 15, colour: letterhead.colours.text, maxLines: 4 }],
    [describePeriod(report), { size: 10.5 }],
    [
      `Confidential. Changes are those of the period; all else is as it stood on ${longDate(report.created_at)}.`,
      { size: 8, colour: INK.muted },
    ],
  ];
  const height = texts.reduce(
    (sum, [text, style]) => sum + 6 + type.linesOf(text, width, style).length * lineHeight(style),
    2 * padding + markHeight - 6,
  );
  let top = PAGE.height - 72 - height;
  drawBackdrop(pages, stationery);
  document.rect(PAGE.margin, top, CONTENT_WIDTH, height).fill('#ffffff');
  document.rect(PAGE.margin, top, CONTENT_WIDTH, 4).fill(letterhead.colours.accent);
  top += padding;
  if (logo) document.image(logo, left, top, { fit: [180, 40] });
  else
    type.draw(letterhead.name, left, top, width, {
      size: 13,
      weight: 'bold',
      colour: INK.muted,
      maxLines: 2,
    });
  top += markHeight;
  for (const [text, style] of texts) top += 6 + type.draw(text, left, top, width, style);
  pages.turn({ hasFooter: false });
}

export async function printReport(
  report: Printed,
  { company_name: company, sections }: Snapshot,
  stationery: Stationery,
): Promise<{ pdf: Buffer; pageCount: number }> {
  const { name, colours } = stationery.letterhead;
  const pages = new Pages({ title: report.title, author: name }, `${report.title} · ${company}`);
  drawCover(pages, report, company, stationery);
  if (report.commentary) {
    drawHeading(pages, 'Commentary', colours);
    pages.paragraph(report.commentary, {}, 20);
  }
  for (const section of sections) await drawSection(pages, section, colours);
  return { pdf: await pages.finish(), pageCount: pages.count };
}
