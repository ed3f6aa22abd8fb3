import { execFileSync } from 'node:child_process';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { ONE_ENGINE } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { addDraft, addPartner, addSentQuote, SIGNER } from './support/commerce';
import { expectTidy, HAS_POPPLER, pdfAt } from './support/pdf';
import { dataOf } from './support/replies';
import { visitor } from './support/sign-in';
import { imageOf } from './support/takedowns';

describe.skipIf(!HAS_POPPLER)('read with poppler-utils', () => {
  describeDemo(
    "a quote's PDF",
    (demo) => {
      it("has the seller's logo and colour, and every figure, for seller and customer", async () => {
        const { admin, organisationUuid } = await addPartner(demo, { name: 'Shield Security' });
        const brand = new FormData();
        brand.set('primary_brand_colour', '#1d4ed8');
        brand.set('logo_light', new Blob([await imageOf(400, 100).png().toBuffer()]), 'logo.png');
        await dataOf(admin.post(`/v1/organisations/${organisationUuid}/brand`, brand));
        const terms = {
          currency: 'GBP',
          entered_rate: '0.8',
          discount_percent: '10',
          tax_percent: '20',
          notes: 'Payable in (30) days \\ net.',
        };
        const { uuid, token } = await addSentQuote(admin, { pro: 1, onboarding: 2 }, terms);
        const customer = await visitor(demo.url);
        await dataOf(customer.post('/v1/offer/accept', { token, ...SIGNER }));

        const { text, bytes, boxes } = await pdfAt(admin, `/v1/quotes/${uuid}/print`);
        for (const line of [
          /Q-0001 · ACCEPTED/,
          /Pro licence +1 +£400.00 +12 +£4,800.00/,
          /Onboarding +2 +£800.00 +Once +£1,600.00/,
          /Discount \(10%\) +−£640.00/,
          /Tax \(20%\) +£1,152.00/,
          /Total \(GBP\) +£6,912.00/,
          /Payable in \(30\) days \\ net\./,
          /1 USD = 0.8 GBP/,
          /By New Customer on/,
        ])
          expect(text).toMatch(line);
        expect(text).not.toContain('Parapet');
        expectTidy(boxes);
        expect((await pdfAt(customer, `/v1/offer/print?token=${token}`)).text).toBe(text);

        const page = execFileSync('pdftoppm', ['-r', '72', '-png', '-singlefile', '-'], {
          input: bytes,
        });
        const colourAt = async (left: number, top: number) =>
          (await sharp(page).extract({ left, top, width: 1, height: 1 }).raw().toBuffer()).toString(
            'hex',
          );
        expect([await colourAt(300, 4), await colourAt(100, 70)]).toEqual(['1d4ed8', 'cc3333']);
      });

      it('sets long names, Arabic and Japanese', async () => {
        const { admin, organisationUuid } = await addPartner(demo, {
          name: 'Very Long Security '.repeat(13),
        });
        await dataOf(
          admin.put(`/v1/organisations/${organisationUuid}`, {
            postal_address: 'Line\n'.repeat(99),
          }),
        );
        const { uuid } = await addDraft(
          admin,
          { pro: 1 },
          {
            customer_name: `株式会社さくら ${'W'.repeat(240)}`,
            contact_name: 'شركة النور للتجارة',
            notes: `お見積りは三十日間有効です。\nهذا العرض صالح لمدة 30 يوما\nЦена, τιμή, Łódź\n${'word '.repeat(900)}`,
          },
        );
        const { text, boxes } = await pdfAt(admin, `/v1/quotes/${uuid}/print`);
        for (const part of [
          '株式会社さくら',
          'お見積りは三十日間有効です。',
          'شركة النور للتجارة',
          'Цена, τιμή, Łódź',
          'DRAFT',
        ])
          expect(text.normalize('NFKC')).toContain(part);
        expect([text.match(/W/g).length, text.match(/word/g).length]).toEqual([240, 900]);
        expectTidy(boxes);
      });

      it('runs fifty lines of the largest amounts over several pages', async () => {
        const items = [];
        for (let index = 1; index <= 50; index += 1) {
          const item = {
            name: `Service ${index}`,
            description: 'Described at length. '.repeat(index % 9),
            is_monthly: true,
            price: '9999999.99',
          };
          const { slug } = await dataOf(demo.staff.post('/v1/quotes/line-items', item));
          items.push({ slug, quantity: 10_000 });
        }
        const { uuid } = await addDraft(demo.staff, {}, { items, term_months: 60 });
        const { text, boxes } = await pdfAt(demo.staff, `/v1/quotes/${uuid}/print`);
        expect(
          text.match(/Service \d+ +10,000 +\$9,999,999.99 +60 +\$5,999,999,994,000.00/g),
        ).toHaveLength(50);
        expect(text).toMatch(/Total \(USD\) +\$299,999,999,700,000.00/);
        const pages = text.split('\f').filter((page) => page.includes('Service'));
        expect(pages.length).toBeGreaterThan(2);
        for (const [index, page] of pages.entries())
          expect(page).toMatch(new RegExp(`Unit price[^]*Page ${index + 1}`));
        expectTidy(boxes);
      });
    },
    ONE_ENGINE,
  );
});
