import type { Generated } from 'kysely';
import type { MediaResource } from './resources';

declare module '../../platform/database/tables' {
  interface Tables {
    media: {
      uuid: string;
      company_uuid: string;
      resource: MediaResource;
      resource_uuid: string;
      collection_name: string;
      file_name: string;
      mime_type: string;
      size: number;
      sha256: string;
      /** Set for a raster image, which is also what has a thumbnail. */
      width: number | null;
      height: number | null;
      uploader_uuid: string | null;
      created_at: Generated<string>;
    };
  }
}
