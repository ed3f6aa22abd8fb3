import { z } from 'zod';
import { instant, storedTime, storedUuid, uuid } from '../../platform/http/fields';
import { listFields } from '../../platform/http/list';
import { tier } from '../licences/schemas';

export const archivedCompany = z
  .object({
    uuid: storedUuid,
    name: z.string(),
    organisation_uuid: storedUuid.nullable(),
    organisation_name: z.string().nullable(),
    acl_name: tier,
    license_expires_at: storedTime.nullable(),
    has_data_access: z.boolean().describe('Whether you may export or purge its data.'),
    archived_at: storedTime,
    purge_at: storedTime,
    is_purging: z.boolean().describe('Its data is being deleted, and cannot be saved any more.'),
  })
  .meta({ id: 'ArchivedCompany' });
export type ArchivedCompany = z.infer<typeof archivedCompany>;

export const archiveQuery = z.strictObject({
  ...listFields('archived_at', 'name'),
  organisation_uuid: uuid.optional(),
});
export type ArchiveQuery = z.infer<typeof archiveQuery>;

export const renewal = z.object({
  license_expires_at: instant.nullable().optional().describe('A new expiry, or none. Staff only.'),
});
export type Renewal = z.infer<typeof renewal>;
