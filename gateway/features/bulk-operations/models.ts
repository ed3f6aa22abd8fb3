import type { components } from '../../generated/api';

export type BulkOperationModel = components['schemas']['BulkOperation'];
export type BulkResultModel = components['schemas']['BulkResult'];
export type BulkPreviewModel = components['schemas']['BulkPreview'];
export type BulkPreviewRowModel = BulkPreviewModel['companies'][number];
