import type { ReactNode } from 'react';
import { uploadFile } from '../../app/files';
import { toastError, toastSuccess } from '../../ui/toasts';
import { UploadZone } from '../../ui/UploadZone';

const COLLECTIONS = {
  screenshots: { subject: 'a screenshot', formats: ['jpg', 'png'] },
  attachments: { subject: 'a file', formats: ['images', 'pdf', 'docx', 'xlsx', 'eml', 'txt'] },
};

interface MediaUploadProps {
  resource: 'takedown' | 'company';
  resourceUuid: string;
  collection: keyof typeof COLLECTIONS;
  onUploaded: () => void;
}

export function MediaUpload({
  resource,
  resourceUuid,
  collection,
  onUploaded,
}: MediaUploadProps): ReactNode {
  const upload = async (file: File, onProgress: (fraction: number) => void): Promise<void> => {
    const fields = { resource, resource_uuid: resourceUuid, collection };
    try {
      await uploadFile('/v1/media', file, fields, { onProgress });
    } catch (error) {
      toastError(
        collection === 'screenshots' ? 'Failed to upload image' : 'Failed to save file. Try again',
      );
      throw error;
    }
    toastSuccess('File uploaded successfully');
    onUploaded();
  };
  return <UploadZone {...COLLECTIONS[collection]} upload={upload} />;
}
