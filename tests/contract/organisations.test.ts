import sharp from 'sharp';
import { afterAll, expect, it } from 'vitest';
import { Client } from '../harness/client';
import { ENGINES } from '../harness/databases';
import { describeDemo } from '../harness/demo';
import { startMailbox } from '../lab/mailbox';
import { addUser } from './support/accounts';
import {
  addDraft,
  addMember,
  addPartner,
  CONFLICT,
  FORBIDDEN,
  INVALID,
  NOT_FOUND,
  RESTRICTED,
  share,
  SIGNER,
} from './support/commerce';
import { dataOf, outcomeOf, totalOf } from './support/replies';
import { daysAgo, nucleiFile } from './support/scan-files';
import { acceptance, invitee, visitor } from './support/sign-in';
import { imageOf } from './support/takedowns';

const mailbox = await startMailbox();
afterAll(mailbox.stop);

const LOGO = await imageOf(1440, 160)
  .jpeg()
  .withExif({ IFD0: { Artist: 'private' } })
  .toBuffer();

function uploadBrand(client: Client, organisation: string, parts: Record<string, string | Buffer>) {
  const form = new FormData();
  for (const [name, value] of Object.entries(parts)) {
    if (typeof value === 'string') form.set(name, value);
    else form.set(name, new Blob([value]), 'logo.png');
  }
  return client.post(`/v1/organisations/${organisation}/brand`, form);
}

describeDemo(
  'organisations',
  (demo) => {
    it('adds up licences, grades, risks and assets over its companies', async () => {
      const partner = await addPartner(demo);
      const severities = [['critical', 'high'], ['low']];
      for (const [index, own] of severities.entries()) {
        const member = await addMember(demo, partner, { license: index ? 'trial' : 'pro' });
        await share(member, true);
        await member.admin.importFile(
          nucleiFile(own.map((severity) => ({ name: severity, severity, host: 'a.example' }))),
        );
      }
      await dataOf(
        demo.staff.post(`/v1/organisations/${partner.organisationUuid}/companies`, {
          name: 'Lapsed',
          license_expires_at: daysAgo(1),
        }),
      );
      const left = await dataOf(partner.admin.post('/v1/companies', { name: 'Left' }));
      await dataOf(partner.admin.delete(`/v1/companies/${left.uuid}`));

      const path = `/v1/organisations/${partner.organisationUuid}/stats`;
      const stats = await partner.admin.read(path);
      expect(stats).toMatchObject({
        companies: 4,
        restricted: 1,
        expiring: 1,
        expired: 1,
        average_score: (650 + 50) / 2,
        severity: { critical: 1, high: 1, medium: 0, low: 1 },
        assets: await totalOf(partner.admin, '/v1/assets?all_companies=true'),
      });
      expect(stats.tiers.map(({ count }) => count)).toEqual([0, 1, 2, 1, 0]);
      expect(stats.grades.filter(({ count }) => count)).toEqual([
        { grade: 'A', count: 1 },
        { grade: 'C', count: 1 },
      ]);
      const { client: reseller } = await addUser(demo, partner.uuid, 'resellerAdmin');
      expect(await reseller.read(path)).toMatchObject({
        companies: 4,
        average_score: null,
        severity: null,
        assets: null,
      });
    });

    it('keeps settings that only its own admins change', async () => {
      const partner = await addPartner(demo);
      const member = await addMember(demo, partner);
      const path = `/v1/organisations/${partner.organisationUuid}`;
      const details = {
        name: 'Renamed',
        sales_email: 'sales@renamed.example',
        postal_address: '1 Road',
      };
      await dataOf(partner.admin.put(`${path}/settings`, details));
      expect(await member.admin.read(path)).toMatchObject(details);
      expect(await outcomeOf(member.admin.put(path, { name: 'Mine' }))).toBe(FORBIDDEN);
      expect(await outcomeOf(demo.partnerAdmin.put(path, { name: 'Mine' }))).toBe(NOT_FOUND);

      const forward = (fields = {}) =>
        partner.admin.put(`${path}/company-settings`, {
          forwards_email_notifications: true,
          ...fields,
        });
      expect(await outcomeOf(forward())).toBe(INVALID);
      expect(
        (await partner.admin.read(`${path}/company-settings`)).forwards_email_notifications,
      ).toBe(false);
      const address = { notifications_email_address: 'soc@renamed.example' };
      expect(await dataOf(forward(address))).toEqual({
        forwards_email_notifications: true,
        ...address,
      });
      expect(await outcomeOf(member.admin.get(`${path}/company-settings`))).toBe(FORBIDDEN);
      expect((await member.admin.get(path)).text).not.toContain('soc@');
    });

    it('serves an uploaded logo as plain pixels, until it is replaced or removed', async () => {
      const { admin, organisationUuid: uuid } = await addPartner(demo);
      const parts = { primary_brand_colour: '#FFEE00', logo_light: LOGO, badge: LOGO };
      const { theme } = await dataOf(uploadBrand(admin, uuid, parts));
      expect(theme).toMatchObject({
        primary_brand_colour: '#ffee00',
        secondary: null,
        logo_dark: null,
      });
      const anyone = new Client(demo.url);
      const { bytes, headers } = await anyone.get(theme.logo_light);
      expect(headers.get('content-type')).toBe('image/png');
      const { width, height, exif } = await sharp(bytes).metadata();
      expect([width, height, exif]).toEqual([720, 80, undefined]);

      const { theme: next } = await dataOf(uploadBrand(admin, uuid, { logo_light: LOGO }));
      expect([next.badge, next.primary_brand_colour]).toEqual([theme.badge, '#ffee00']);
      const cleared = { remove: ['badge'], primary_brand_colour: null };
      expect(
        (await dataOf(admin.put(`/v1/organisations/${uuid}/brand`, cleared))).theme,
      ).toMatchObject({ badge: null, primary: null, logo_light: next.logo_light });
      for (const gone of [theme.logo_light, theme.badge])
        expect(await outcomeOf(anyone.get(gone))).toBe(NOT_FOUND);
    });

    it('names the part of a brand that is wrong, and keeps none of the rest', async () => {
      const { admin, organisationUuid: uuid } = await addPartner(demo);
      const refusals = [
        [
          'logo_dark',
          Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'),
          'Invalid file format',
        ],
        ['logo_dark', LOGO.subarray(0, LOGO.length - 400), 'damaged'],
        ['report_cover', Buffer.alloc(0), 'empty'],
        ['logo_dark', 'not a file', 'file'],
        ['secondary_brand_colour', 'red;}', '#1a73e8'],
      ];
      for (const [part, content, cause] of refusals) {
        const { body } = await uploadBrand(admin, uuid, {
          primary_brand_colour: '#112233',
          badge: LOGO,
          [part]: content,
        });
        expect(body.fields, cause).toEqual({ [part]: [expect.stringContaining(cause)] });
      }
      expect(await outcomeOf(uploadBrand(admin, uuid, { banner: LOGO }))).toBe(INVALID);
      expect(
        (await uploadBrand(admin, uuid, { badge: Buffer.alloc(21 * 2 ** 20) })).body.message,
      ).toContain('20 MB');
      expect((await admin.read(`/v1/organisations/${uuid}`)).theme).toMatchObject({
        primary: null,
        badge: null,
      });
    });

    it("mails a member's users in its brand, with the logo inside", async () => {
      const partner = await addPartner(demo, { name: 'Shield <b>& Co' });
      const member = await addMember(demo, partner);
      const parts = { primary_brand_colour: '#1d4ed8', logo_light: LOGO };
      const { theme } = await dataOf(uploadBrand(partner.admin, partner.organisationUuid, parts));
      const invited = invitee(['standardUser']);
      await dataOf(member.admin.post('/v1/users', invited));
      const { html, text, attachments } = await mailbox.take(
        invited.email,
        'invited to Shield <b>& Co',
      );
      expect(html).toContain('background:#1d4ed8');
      expect(html).not.toContain('<b>');
      expect(html + text).not.toContain('Parapet');
      expect(attachments).toMatchObject([{ mimeType: 'image/png', disposition: 'inline' }]);
      expect(html).toContain(`src="cid:${attachments[0].contentId.slice(1, -1)}"`);
      expect(Buffer.from(attachments[0].content)).toEqual(
        (await member.admin.get(theme.logo_light)).bytes,
      );
    });

    it("mails a quote's link and its invitation, and shows the seller neither", async () => {
      const { admin, email } = await addPartner(demo, { name: 'Shield' });
      const { uuid, contact_email: contact } = await addDraft(admin, { pro: 1 });
      expect((await admin.post(`/v1/quotes/${uuid}/send`)).body.delivery).toEqual({
        is_mailed: true,
        link: null,
      });
      const { query, text } = await mailbox.take(contact, 'Your quote from Shield (Q-0001)');
      expect(text).toContain('$6,000.00');
      const customer = await visitor(demo.url);
      const { body } = await customer.post('/v1/offer/accept', { token: query.token, ...SIGNER });
      expect(body.invitation).toEqual({ is_mailed: true, link: null });
      await mailbox.take(email, 'Prospect accepted quote Q-0001');
      const invitation = await mailbox.take(contact, 'invited to Shield');
      await dataOf(customer.post('/v1/invitations/accept', acceptance(invitation.query)));
      const signedIn = await Client.signedIn(demo.url, contact);
      expect(await signedIn.read('/v1/companies')).toMatchObject([
        { name: 'Prospect', needs_admin: false },
      ]);
    });

    it("lets a partner invite a company's first admin, and no other", async () => {
      const partner = await addPartner(demo);
      const created = await dataOf(partner.admin.post('/v1/companies', { name: 'New' }));
      expect(created.needs_admin).toBe(true);
      const invite = ({ uuid }) =>
        partner.admin.post(`/v1/companies/${uuid}/first-admin`, invitee([]));
      const first = await dataOf(invite(created));
      expect(await outcomeOf(invite(created))).toBe(CONFLICT);
      const { query } = await mailbox.take(first.email, 'invited');
      await dataOf((await visitor(demo.url)).post('/v1/invitations/accept', acceptance(query)));
      // Removing that admin does not open the door again.
      await dataOf(demo.staff.delete(`/v1/users/${first.uuid}`));
      expect(await outcomeOf(invite(created))).toBe(CONFLICT);
      expect(await outcomeOf(invite(await addMember(demo, partner)))).toBe(RESTRICTED);
    });
  },
  ENGINES,
  () => ({ SMTP_URL: mailbox.url, PUBLIC_URL: 'http://parapet.example' }),
);
