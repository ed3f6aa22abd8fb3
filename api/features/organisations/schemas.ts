import { z } from 'zod';
import { commaList, email, name, storedUuid } from '../../platform/http/fields';
import { tier } from '../licences/schemas';
import { severityCounts } from '../severities/schemas';
import { GRADES } from '../threat-scores/formula';
import { paletteOf } from './palette';
import { IMAGE_KINDS, type ImageKind, type StoredOrganisation } from './tables';

const shades = z
  .object({ solid: z.string(), contrast: z.string(), text: z.string() })
  .meta({ id: 'Shades' });
const palette = z.object({ light: shades, dark: shades }).meta({ id: 'Palette' });
const imageUrl = z.string().nullable();

export const theme = z
  .object({
    primary_brand_colour: z.string().nullable(),
    secondary_brand_colour: z.string().nullable(),
    primary: palette.nullable().describe('Shades of it that can be read in each colour mode.'),
    secondary: palette.nullable(),
    logo_dark: imageUrl.describe('For a dark page.'),
    logo_light: imageUrl.describe('For a light page, mails and PDFs.'),
    badge: imageUrl,
    report_cover: imageUrl,
  })
  .meta({ id: 'Theme' });
export type Theme = z.infer<typeof theme>;

export const organisation = z
  .object({
    uuid: storedUuid,
    name: z.string(),
    master_company: z.object({ uuid: storedUuid }),
    sales_email: z.string().nullable(),
    postal_address: z.string(),
    theme,
  })
  .meta({ id: 'Organisation' });
export type Organisation = z.infer<typeof organisation>;

export function themeOf(
  row: Pick<StoredOrganisation, 'primary_brand_colour' | 'secondary_brand_colour' | 'images'>,
): Theme {
  const { primary_brand_colour: primary, secondary_brand_colour: secondary, images } = row;
  const urlOf = (kind: ImageKind): string | null =>
    images[kind] ? `/v1/organisation-images/${images[kind]}` : null;
  return {
    primary_brand_colour: primary,
    secondary_brand_colour: secondary,
    primary: primary ? paletteOf(primary) : null,
    secondary: secondary ? paletteOf(secondary) : null,
    logo_dark: urlOf('logo_dark'),
    logo_light: urlOf('logo_light'),
    badge: urlOf('badge'),
    report_cover: urlOf('report_cover'),
  };
}

export function presentOrganisation(row: StoredOrganisation): Organisation {
  return { ...row, master_company: { uuid: row.master_company_uuid }, theme: themeOf(row) };
}

export const sellerDetails = z
  .object({ name: z.string(), sales_email: z.string().nullable(), postal_address: z.string() })
  .meta({ id: 'SellerDetails' });

export const detailsUpdate = z.object({
  name: name.optional(),
  sales_email: email.nullable().optional(),
  postal_address: z.string().trim().max(500).optional().describe('Shown on quotes.'),
});
export type DetailsUpdate = z.infer<typeof detailsUpdate>;

export const companySettings = z
  .object({
    forwards_email_notifications: z.boolean(),
    notifications_email_address: z.string().nullable(),
  })
  .meta({ id: 'OrganisationCompanySettings' });
export type CompanySettings = z.infer<typeof companySettings>;

export const companySettingsUpdate = z.object({
  forwards_email_notifications: z.boolean().optional(),
  notifications_email_address: email.nullable().optional(),
});

export const colour = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^#[\da-f]{6}$/, 'A colour is written like #1a73e8.');

export const brandUpdate = z.object({
  primary_brand_colour: colour.nullable().optional(),
  secondary_brand_colour: colour.nullable().optional(),
  remove: commaList(z.enum(IMAGE_KINDS)).optional().describe('The images to do without.'),
});
export type BrandUpdate = z.infer<typeof brandUpdate>;

export const organisationStats = z
  .object({
    companies: z.number().describe('The master company included.'),
    restricted: z
      .number()
      .describe('Those whose data you may not see. No figure below `expired` counts them.'),
    tiers: z.array(z.object({ acl_name: tier, count: z.number() })),
    expiring: z.number().describe('Licences that end within 30 days.'),
    expired: z.number(),
    average_score: z.number().nullable().describe('Of the rated companies.'),
    grades: z.array(z.object({ grade: z.enum(GRADES), count: z.number() })),
    severity: severityCounts.nullable().describe('Active risks. Null if you may not list risks.'),
    assets: z.number().nullable().describe('Null if you may not list assets.'),
  })
  .meta({ id: 'OrganisationStats' });
export type OrganisationStats = z.infer<typeof organisationStats>;
