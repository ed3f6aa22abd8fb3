import { requirePermission } from '../../platform/access/actor';
import type { Scope } from '../../platform/access/scope';
import { audit } from '../../platform/audit';
import { invalid, notFound } from '../../platform/errors';
import { requireCompany } from '../companies/selection';
import { requireEntryOpen, requireRoomInEntry } from '../intelligence/files';
import { requireFilesOpen, requireRoomForFile } from '../takedowns/files';
import type { InspectedFile } from './inspection';
import { getMedia } from './queries';
import type { Media, MediaUpload } from './schemas';
import { removeMedia, storeMedia } from './service';

// What people attach and delete themselves, under the rules of what it is attached to.

function auditFile(scope: Scope, action: string, file: Media): Promise<void> {
  const { file_name, sha256, resource, collection_name } = file;
  return audit(scope, {
    companyUuid: file.company_uuid,
    action,
    subjectUuids: [file.uuid, file.resource_uuid],
    changes: { file_name, sha256, resource, collection_name },
  });
}

export async function attachUpload(
  scope: Scope,
  { resource, resource_uuid, collection, company_uuid }: MediaUpload,
  file: InspectedFile,
): Promise<Media> {
  const companyUuid = await {
    company: requireCompany,
    intelligence: requireRoomInEntry,
    takedown: () => requireRoomForFile(scope, resource_uuid, collection),
  }[resource](scope, resource_uuid);
  if (company_uuid && company_uuid !== companyUuid) throw notFound('Company');
  const owner = { company_uuid: companyUuid, resource, resource_uuid, collection_name: collection };
  const stored = await storeMedia(scope, owner, file);
  await auditFile(scope, 'media.created', stored);
  return stored;
}

export async function deleteUpload(scope: Scope, uuid: string): Promise<void> {
  const file = await getMedia(scope, uuid);
  if (file.resource === 'brand_image') {
    throw invalid('uuid', 'This file is a brand image. Delete it under Logo Search.', 'READ_ONLY');
  }
  if (file.resource === 'takedown') {
    await requireFilesOpen(scope, file.resource_uuid, file.collection_name);
  }
  if (file.resource === 'intelligence') await requireEntryOpen(scope, file.resource_uuid);
  if (file.uploader_uuid !== scope.actor.userUuid) requirePermission(scope.actor, 'media:delete');
  await removeMedia(scope, [uuid]);
  await auditFile(scope, 'media.deleted', file);
}
