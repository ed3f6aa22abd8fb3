import { sql } from 'kysely';
import { pastTenants, type Scope } from '../../platform/access/scope';
import type { Letterhead } from '../../platform/mail/letter';
import { DEFAULT_COLOUR, DEFAULT_SECONDARY, paletteOf } from './palette';
import type { StoredOrganisation } from './tables';

export const PRODUCT = 'Parapet';

/** Who stands behind a page, a mail or a PDF. */
export type Brand = Pick<
  StoredOrganisation,
  | 'name'
  | 'sales_email'
  | 'postal_address'
  | 'primary_brand_colour'
  | 'secondary_brand_colour'
  | 'images'
>;

const PLAIN = { primary_brand_colour: null, secondary_brand_colour: null, images: {} };

/** Until staff name it, the provider goes by the name of the operator's company. */
export async function providerBrand(scope: Scope): Promise<Brand> {
  const provider = await pastTenants(scope, ({ db }) =>
    db
      .selectFrom('provider')
      .select([
        'sales_email',
        'postal_address',
        sql<string>`coalesce(name, (select name from companies where is_operator limit 1), ${PRODUCT})`.as(
          'name',
        ),
      ])
      .executeTakeFirstOrThrow(),
  );
  return { ...provider, ...PLAIN };
}

export function organisationBrand(
  { db }: Scope,
  companyUuid: string | null,
): Promise<Brand | undefined> {
  return db
    .selectFrom('companies')
    .innerJoin('organisations', 'organisations.uuid', 'companies.organisation_uuid')
    .selectAll('organisations')
    .where('companies.uuid', '=', companyUuid)
    .executeTakeFirst();
}

/** A company's organisation, or else the provider. */
export async function brandOf(scope: Scope, companyUuid: string | null): Promise<Brand> {
  return (await organisationBrand(scope, companyUuid)) ?? providerBrand(scope);
}

/** A brand as it is used on white paper. */
export function letterheadIn(brand: Omit<Brand, 'sales_email' | 'postal_address'>): Letterhead {
  const primary = brand.primary_brand_colour ?? DEFAULT_COLOUR;
  const accent = paletteOf(brand.secondary_brand_colour ?? DEFAULT_SECONDARY).light.solid;
  return {
    name: brand.name,
    colours: { ...paletteOf(primary).light, accent },
    logoUuid: brand.images.logo_light,
  };
}

/** For mail to a company's users: its organisation's, or else the product's own. */
export async function letterheadOf(scope: Scope, companyUuid: string | null): Promise<Letterhead> {
  return letterheadIn((await organisationBrand(scope, companyUuid)) ?? { name: PRODUCT, ...PLAIN });
}

/** An organisation's images are public to whoever knows their uuid. */
export function readImage(
  scope: Scope,
  uuid: string,
): Promise<{ mime_type: string; image: Buffer } | undefined> {
  return pastTenants(scope, ({ db }) =>
    db
      .selectFrom('organisation_images')
      .select(['mime_type', 'image'])
      .where('uuid', '=', uuid)
      .executeTakeFirst(),
  );
}
