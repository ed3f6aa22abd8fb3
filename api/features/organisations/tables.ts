import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables';

export const IMAGE_KINDS = ['logo_dark', 'logo_light', 'badge', 'report_cover'] as const;
export type ImageKind = (typeof IMAGE_KINDS)[number];

export type StoredOrganisation = Selectable<Tables['organisations']>;

declare module '../../platform/database/tables' {
  interface Tables {
    organisations: {
      uuid: Generated<string>;
      name: string;
      master_company_uuid: string;
      sales_email: string | null;
      postal_address: Generated<string>;
      primary_brand_colour: string | null;
      secondary_brand_colour: string | null;
      /** Rows of `organisation_images`. */
      images: Generated<Partial<Record<ImageKind, string>>>;
      forwards_email_notifications: Generated<boolean>;
      notifications_email_address: string | null;
      created_at: Generated<string>;
    };
    organisation_images: {
      uuid: Generated<string>;
      company_uuid: string;
      mime_type: string;
      image: Buffer;
    };
    provider: {
      name: string | null;
      sales_email: string | null;
      postal_address: string;
      last_quote_number: number;
    };
  }
}
