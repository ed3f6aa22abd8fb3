import { z } from 'zod';
import { storedUuid } from '../../platform/http/fields';

export const organisation = z
  .object({
    uuid: storedUuid,
    name: z.string(),
    master_company: z.object({ uuid: storedUuid }),
    sales_email: z.string().nullable(),
  })
  .meta({ id: 'Organisation' });
export type Organisation = z.infer<typeof organisation>;

export interface StoredOrganisation {
  uuid: string;
  name: string;
  master_company_uuid: string;
  sales_email: string | null;
}

export function presentOrganisation(row: StoredOrganisation): Organisation {
  return { ...row, master_company: { uuid: row.master_company_uuid } };
}
