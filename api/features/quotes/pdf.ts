import type { FastifyReply } from 'fastify';
import type { Scope } from '../../platform/access/scope';
import { sendDownload } from '../../platform/http/download';
import type { Letterhead } from '../../platform/mail/letter';
import { CONTENT_WIDTH, PAGE, Pages } from '../../platform/pdf/pages';
import { Table } from '../../platform/pdf/table';
import { INK, type TextStyle } from '../../platform/pdf/typesetter';
import { longDate, now } from '../../platform/time';
import { invalid } from '../../platform/errors';
import { brandOf, letterheadIn, readImage } from '../organisations/branding';
import { formatMoney } from './money';
import { offerOf } from './offers';
import type { Offer } from './schemas';
import type { Line, Pricing, StoredQuote } from './tables';

interface Printable {
  offer: Offer;
  pricing: Pricing;
  letterhead: Letterhead;
  logo: Buffer | undefined;
}

const LABEL: TextStyle = { size: 8, weight: 'bold', colour: INK.muted };

export async function printableOf(scope: Scope, quote: StoredQuote): Promise<Printable> {
  const offer = await offerOf(scope, quote);
  if (!offer.pricing)
    throw invalid('entered_rate', 'No exchange rate is known. Enter one on the quote.');
  const letterhead = letterheadIn(await brandOf(scope, quote.company_uuid));
  const logo = letterhead.logoUuid ? await readImage(scope, letterhead.logoUuid) : undefined;
  return { offer, pricing: offer.pricing, letterhead, logo: logo?.image };
}

function drawHead(pages: Pages, { offer, letterhead: { name, colours }, logo }: Printable): void {
  const { document, type } = pages;
  document.rect(0, 0, PAGE.width, 10).fill(colours.solid);
  document.rect(0, 10, PAGE.width, 3).fill(colours.accent);
  const half = CONTENT_WIDTH / 2;
  if (logo) document.image(logo, PAGE.margin, pages.top, { fit: [190, 46] });
  else
    type.draw(name, PAGE.margin, pages.top, half, {
      size: 17,
      weight: 'bold',
      colour: colours.text,
      maxLines: 2,
    });
  type.draw('Quote', PAGE.margin, pages.top - 4, CONTENT_WIDTH, {
    size: 22,
    weight: 'bold',
    align: 'right',
  });
  const mark = offer.status === 'sent' ? '' : ` · ${offer.status.toUpperCase()}`;
  type.draw(offer.reference + mark, PAGE.margin, pages.top + 28, CONTENT_WIDTH, {
    colour: INK.muted,
    align: 'right',
  });
  pages.top += 76;
}

function drawParties(pages: Pages, { seller, ...offer }: Offer): void {
  const width = CONTENT_WIDTH / 3;
  const blocks = [
    ['FROM', seller.name, [seller.postal_address, seller.sales_email]],
    ['FOR', offer.customer_name, [offer.contact_name, offer.contact_email]],
    ['VALID UNTIL', longDate(offer.valid_until), [`Issued ${longDate(offer.sent_at ?? now())}`]],
  ] as const;
  const bottoms = blocks.map(([label, title, rest], index) => {
    const texts: [string, TextStyle][] = [
      [label, LABEL],
      [title, { weight: 'bold' }],
      [rest.filter(Boolean).join('\n'), { colour: INK.muted, maxLines: 16 }],
    ];
    const left = PAGE.margin + index * width;
    return texts.reduce(
      (top, [text, style]) => top + 2 + pages.type.draw(text, left, top, width - 14, style),
      pages.top,
    );
  });
  pages.top = Math.max(...bottoms) + 22;
}

function drawAmounts(pages: Pages, { offer, pricing, letterhead }: Printable): void {
  const money = (amount: string): string => formatMoney(amount, offer.currency);
  const table = new Table<Line>(pages, [
    {
      header: 'Item',
      cell: (line) => [
        { text: line.name, weight: 'bold' },
        { text: line.description, colour: INK.muted },
      ],
    },
    {
      header: 'Quantity',
      width: 54,
      align: 'right',
      cell: (line) => line.quantity.toLocaleString('en-GB'),
    },
    { header: 'Unit price', width: 80, align: 'right', cell: (line) => money(line.unit_price) },
    { header: 'Months', width: 50, align: 'right', cell: (line) => String(line.months ?? 'Once') },
    { header: 'Amount', width: 114, align: 'right', cell: (line) => money(line.amount) },
  ]);
  for (const line of pricing.lines) table.add(line);
  pages.top += 10;
  pages.makeRoom(90);
  const row = (label: string, amount: string, style: TextStyle = {}): void => {
    pages.type.draw(label, PAGE.margin + CONTENT_WIDTH / 2, pages.top, CONTENT_WIDTH / 2, style);
    pages.top +=
      4 +
      pages.type.draw(amount, PAGE.margin, pages.top, CONTENT_WIDTH - 5, {
        ...style,
        align: 'right',
      });
  };
  row('Subtotal', money(pricing.subtotal));
  if (pricing.discount !== '0.00')
    row(`Discount (${offer.discount_percent}%)`, `−${money(pricing.discount)}`);
  row(`Tax (${offer.tax_percent}%)`, money(pricing.tax));
  row(`Total (${offer.currency})`, money(pricing.total), {
    size: 12,
    weight: 'bold',
    colour: letterhead.colours.text,
  });
  pages.top += 18;
}

function drawSection(pages: Pages, label: string, text: string): void {
  if (!text) return;
  pages.makeRoom(40);
  pages.paragraph(label, LABEL, 2);
  pages.paragraph(text, {}, 14);
}

export async function sendPdf(reply: FastifyReply, printable: Printable): Promise<FastifyReply> {
  const { offer, pricing } = printable;
  const title = `Quote ${offer.reference}`;
  const pages = new Pages({ title, author: offer.seller.name }, `${title} · ${offer.seller.name}`);
  drawHead(pages, printable);
  drawParties(pages, offer);
  drawAmounts(pages, printable);
  drawSection(pages, 'NOTES', offer.notes);
  if (pricing.exchange_rate)
    drawSection(pages, 'EXCHANGE RATE', `1 USD = ${pricing.exchange_rate} GBP`);
  if (offer.status === 'accepted' && offer.decided_at)
    drawSection(pages, 'ACCEPTED', `By ${offer.decided_by} on ${longDate(offer.decided_at)}`);
  return sendDownload(
    reply,
    { name: `${title}.pdf`, mimeType: 'application/pdf' },
    await pages.finish(),
  );
}
